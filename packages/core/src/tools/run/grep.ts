// The few forms of a pattern that a log can be searched for: text, a|b and a.*b.

/** Where a line matches, or -1. No regular expression: a caller's could take for ever on a long line. */
export function finderOf(grep: string): (text: string) => number {
  const wanted = grep.toLowerCase();
  const alternatives = wanted
    .replace(/^\(\?i\)/, "")
    .replace(/^(?:\^|\\b)?\((?:\?:)?([^()]*\|[^()]*)\)(?:\$|\\b)?$/, "$1")
    .split(/\\?\|/)
    .map(partsOf)
    .filter((parts) => parts.join("").trim() !== "");
  const patterns = [[wanted], ...alternatives];
  return (text) => {
    const line = text.toLowerCase();
    return patterns.map((parts) => findInOrder(line, parts)).find((at) => at >= 0) ?? -1;
  };
}

/** The texts that must follow one another. Anchors are dropped, which can only add lines. */
function partsOf(alternative: string): string[] {
  return alternative
    .replace(/^\^|\\b|(?<!\\)\$$/g, "")
    .split(/\.[*+]\??|\\[sdw][*+]?/)
    .map((part) => part.replace(/\\(?=\W)/g, ""));
}

function findInOrder(line: string, parts: string[]): number {
  let [at, end] = [0, 0];
  for (const part of parts) {
    at = line.indexOf(part, end);
    if (at < 0) break;
    end = at + part.length;
  }
  return at;
}
