// What one line says by itself, in the words that tool chains share.
// Every repetition here is bounded or cannot overlap its neighbour, so matching is linear.

export type Kind =
  | "failure"
  | "plain"
  | "difference"
  | "warning"
  | "routine"
  | "frame"
  | "library_frame"
  | "landmark";

export interface Reading {
  kind: Kind;
  /** How surely it names a cause, from 0 to 10. */
  strength: number;
  /** Where it says so. */
  at: number;
}

const anyOf = (flags: string, ...patterns: RegExp[]) =>
  new RegExp(patterns.map(({ source }) => source).join("|"), flags);

/** One cheap test, which most lines of a log fail. */
const MAY_BE_TROUBLE = anyOf(
  "i",
  /err|fail|fatal|panic|exception|assert|expect|warn|traceback|caused by|abort|crash|fault|wrong/,
  /received|actual|got|left|right|sanitizer|uncaught|unhandled|dumped|sig[sakb]|with (?:exit|code|status)/,
  /not |n't |cannot|unable|no such|no match|missing|denied|refused|invalid|illegal|unknown/,
  /undefined|unresolved|unsupported|unauthori|forbidden|conflict|mismatch|violat|vulnerab/,
  /time[d ]*out|exceed|killed|out of|no space|deadlock|data race|leak|would |want|differ/,
  /[✕✖✗✘×❌●⨯]|^E |^\s*\d{1,3}\) |:\d+:|^diff |^@@ |^_{3}/,
);

/** From the surest sign to the weakest. The first that matches counts. */
const SIGNS: [strength: number, pattern: RegExp][] = [
  // What follows from a failure, and says nothing about its cause.
  [
    2.5,
    anyOf(
      "i",
      /(?:completed|failed|exited|finished) with (?:exit |status |error )?(?:code|status)/,
      /\bmake(?:\[\d+\])?: \*\*\* \[|\bELIFECYCLE\b|complete log of this run|\[Help \d\]/,
      /re-?run (?:\w+ )?(?:with|using)|\b(?:run|try) with [-`]|for more information|full stack trace/,
      /^\W*(?:build )?fail(?:ed|ure)?\W*(?:in [\dms ]+)?$|^npm (?:ERR!|error) (?:path|command|cwd|errno)/,
    ),
  ],
  // A diagnostic with a place or a code.
  [
    10,
    anyOf(
      "",
      /[\d)\]]:? {1,4}(?:- )?(?:fatal |runtime )?(?:error|Error)(?::| {2}| [A-Z]{1,8}\d)/,
      /\berror(?:\[[\w-]{1,40}\]| [A-Z]{1,8}\d{2,6}):|^e: |\bError at \S{1,200}:\d/,
      /(?:\[ERROR\]|\[error\]|ERROR:|Error:) {1,4}\S{1,250}\.\w{1,6}:[[ ]?\d/,
      /\bpanicked at\b|\bpanic: |\bfatal error\b|Sanitizer: |DATA RACE|undefined (?:reference|symbol)/,
    ),
  ],
  // The verdict on a test or a task.
  [
    9,
    anyOf(
      "",
      /(?<![\w./=-])(?:FAIL|FAILED|FAILURE)(?![\w/=-])|\bnot ok \d|(?:^|\s)[✕✖✗✘×❌⨯] ?\s*\S/,
      /(?:^|\s)● (?!Console)|^_{3,80} \S|<<< ERROR|^ERROR:? \S{1,200}(?:::| \(\w)|\*\*\*(?:Failed|Timeout|Exception)/,
      /^\s*Failed \S{1,250} \[|: Failure$|^\s*(?:Failure|Error):$|\bFailure\/Error:|^rspec \S|What went wrong/,
    ),
  ],
  // An assertion, and what it compared.
  [
    8.5,
    anyOf(
      "",
      /^E {2,}\S|Assertion ?(?:Error|Failed|failed)|\b[Aa]ssert(?:ion)?\b.{0,80}\b[Ff]ail/,
      /^[\s+-]*(?:Expected|Received|Actual|expected|actual|left|right|got|want)(?: \w{1,12})? {0,8}:/,
      /\b[Ee]xpected\b.{1,160}\b(?:but|got|to (?:be|equal|have|match|contain))\b|, want\b|Failed asserting/,
    ),
  ],
  // An error or an exception that heads a message.
  [
    7,
    anyOf(
      "",
      /\w(?:Error|Exception)(?: \[\w{1,60}\])?(?::|$)|(?<![\w./=:-])(?:[Ee]rror|ERROR|[Ff]atal|FATAL)(?: \w{1,12})?:(?!:)/,
      /\[(?:ERROR|error|FATAL)\]|^\W{0,8}(?:ERROR|FATAL|error|Error)\b|\bERR(?:!|_[A-Z])|Caused by:|^E: /,
      /Segmentation fault|SIG(?:SEGV|ABRT|KILL|BUS)|\bKilled\b|core dumped|out of memory|No space left/,
      /(?:command|: ) ?not found|is not recognized as|Unhandled |Uncaught /,
    ),
  ],
  // A numbered failure, a linter's finding, or a difference that should not be there.
  [
    5.5,
    anyOf(
      "",
      /^\s*\d{1,3}\) \S|^\s*\S{1,250}\.\w{1,6}:\d{1,6}:\d{1,4}:? (?!note|warning)\S/,
      /^diff |^Diff in |^@@ |\b[Ww]ould (?:reformat|be reformatted)|\b[1-9]\d{0,5} (?:failed|failing|errors?)\b/,
    ),
  ],
  // Trouble in plain words.
  [
    4,
    anyOf(
      "i",
      /\b(?:failed|cannot|can't|could not|couldn't|unable to|not found|no such|no matching)\b/,
      /\b(?:denied|refused|timed out|exceeded|unresolved|undefined:|unauthorized|forbidden)/,
      /\b(?:mismatch|conflict|deadlock|traceback|does not (?:exist|match|meet)|out of date|not met)\b/,
    ),
  ],
  [
    2,
    /(?<![\w./=-])(?:errors?|failures?|fails|exception|invalid|illegal|missing|unexpected|unknown|unsupported|timeout|abort(?:ed|ing)|crash(?:ed)?|violations?|vulnerabilit(?:y|ies))(?![\w/=-]|\.\w)/i,
  ],
];

/** Success and progress, whose names often hold words like "error". */
const ROUTINE = anyOf(
  "",
  /(?:^|\s)(?:[✓✔√○↓] |(?:PASS|PASSED|SKIP|SKIPPED|XFAIL|UP-TO-DATE|NO-SOURCE|FROM-CACHE|SUCCESS|CACHED|DONE)\b)/,
  /^\s*(?:ok\s|Passed |=== (?:RUN|PAUSE|CONT|NAME)|# Subtest|\?\s|\[ +(?:RUN|OK) +\])|\.\.\. ?(?:ok|ignored|skipped)\b/,
  /^\s*(?:\[INFO\] |go: )?(?:[Dd]ownload(?:ing|ed)|Compiling|Checking|Collecting|Installing|Unpacking|Fetching|Get:\d+|Requirement already|copying|creating|Setting up) /,
  /Failures: 0, Errors: 0|[.sxX]{30}|\d ?[kKMG]i?B ?\/ ?[\ds]|^#\d+ (?:extracting )?sha256:|^(?:##)?\[command\]/,
);
const SURELY_FAILED = /\bFAIL(?:ED|URE)?\b|\b[1-9]\d{0,5} failed/;
const NOTHING_FAILED =
  /\b(?:0|no) (?:errors?|fail(?:ed|ures?))\b|\b(?:errors?|fail(?:ed|ures?)?)[:=]? ?0\b/gi;
const WARNING = /(?<![\w./=-])(?:warning|warn)(?![\w/=-])|\wWarning: |^w: /i;
const FRAME =
  /^(?:[^\s]{0,60}\s){0,2}\s*(?:at \S.{0,300}[\d)]$|File ".{1,300}", line \d|❯ .{1,300}:\d+$|#\d{1,3} +0x|from \S{1,300}:\d+:in )|^\s+\d{1,3}: +\S{1,200}::|^\s+\S{1,300}:\d+ \+0x/;
const LIBRARY =
  /node_modules|node:|-packages[/\\]|[/\\]lib[/\\]python|\/gems\/|\/rustc\/|\/usr\/|\/src\/(?:runtime|testing)\/|\b(?:std|core)::|at (?:java|jdk|sun|kotlin|scala|System|Microsoft|org\.(?:junit|gradle|apache|springframework))[./]|<anonymous>\)/;
/** A running program's own log: passing tests print these too. */
const LOGGED = /\d\d:\d\d:\d\d|\blevel"?[=:]|^(?:ERROR|WARNING) {2,}\w/;

/** What image builds, container logs and task runners put before another tool's line. */
const RELAYED =
  /^(?:#\d{1,4} [\d.]{1,9}|[a-z][\w.-]{0,60} {1,30}\||[\w@/-]{1,60}:(?:build|test|lint|check|typecheck)[\w:-]{0,30}:) /;
const DIFFERENCE = /^\s*(?:E +)?[+-](?:[^+-]|$)/;

const reading = (kind: Kind, strength = 0, at = 0): Reading => ({ kind, strength, at });
const PLAIN = reading("plain");
const DIFFERENCE_LINE = reading("difference");
const ROUTINE_LINE = reading("routine");

export function readLine(line: string): Reading {
  const skipped = RELAYED.exec(line)?.[0].length ?? 0;
  const found = readOwnText(line.slice(skipped));
  return skipped > 0 ? { ...found, at: found.at + skipped } : found;
}

function readOwnText(text: string): Reading {
  if (FRAME.test(text)) return reading(LIBRARY.test(text) ? "library_frame" : "frame");
  if (ROUTINE.test(text) && !SURELY_FAILED.test(text)) return ROUTINE_LINE;
  const neutral = DIFFERENCE.test(text) ? DIFFERENCE_LINE : PLAIN;
  if (!MAY_BE_TROUBLE.test(text)) return neutral;

  const said = text.replace(NOTHING_FAILED, (words) => " ".repeat(words.length));
  const warningAt = said.search(WARNING);
  for (const [strength, pattern] of SIGNS) {
    const at = said.search(pattern);
    if (at < 0) continue;
    if (warningAt >= 0 && (warningAt < at || strength < 7)) break;
    return reading("failure", LOGGED.test(said.slice(0, at + 20)) ? strength * 0.55 : strength, at);
  }
  return warningAt >= 0 ? reading("warning", 1, warningAt) : neutral;
}

/**
 * Has V8 compile the large patterns before any line waits for them. It compiles each for Latin-1 and
 * again for wider text, and under 1,000 characters to bytecode first, which doubles the cost.
 */
export function compilePatterns(): void {
  const signs = SIGNS.map(([, pattern]) => pattern);
  const patterns = [FRAME, ROUTINE, MAY_BE_TROUBLE, NOTHING_FAILED, WARNING, ...signs];
  for (const text of ["-".repeat(1000), "─".repeat(1000)]) {
    for (const pattern of patterns) text.search(pattern);
  }
}
