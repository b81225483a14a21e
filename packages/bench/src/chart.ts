// The headline jobs' wall times, as an SVG picture.
import { absenceOf } from "./counted.ts";
import { LATENCY, type Measured } from "./run-jobs.ts";

const SERIES = [
  { name: "mcp", label: "github-tools, through MCP", color: "#0969da" },
  { name: "gh", label: "gh", color: "#8c959f" },
  { name: "official", label: "Official MCP server", color: "#d4a72c" },
] as const;
const WIDTH = 820;
const MARGIN = 20;
const TOP = 88;
const BARS_LEFT = 200;
const LONGEST_BAR = 510;
const LINE = 16;
const JOB_HEIGHT = LINE * (SERIES.length + 2);
const MUTED = 'fill="#59636e"';

function text(x: number, y: number, words: string, attributes = ""): string {
  const escaped = words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<text x="${x}" y="${y}" ${attributes}>${escaped}</text>`;
}

function drawJob({ job, by }: Measured, index: number): string[] {
  const top = TOP + index * JOB_HEIGHT;
  const slowest = Math.max(...SERIES.map(({ name }) => by[name]?.wall ?? 0));
  const bars = SERIES.flatMap(({ name, label, color }, row) => {
    const y = top + LINE * (row + 1) + 2;
    const wall = by[name]?.wall;
    const caption = text(BARS_LEFT - 8, y, label, `text-anchor="end" ${MUTED}`);
    if (wall === undefined)
      return [caption, text(BARS_LEFT, y, `(${absenceOf(name, job)})`, MUTED)];
    const length = Math.round((LONGEST_BAR * wall) / slowest);
    return [
      caption,
      `<rect x="${BARS_LEFT}" y="${y - 10}" width="${length}" height="12" fill="${color}"/>`,
      text(BARS_LEFT + length + 6, y, `${Math.round(wall).toLocaleString("en")} ms`),
    ];
  });
  return [text(MARGIN, top, `${job.number}. ${job.name}`, 'font-weight="bold"'), ...bars];
}

export function drawChart(results: Measured[]): string {
  const height = TOP + results.length * JOB_HEIGHT;
  const title = "Wall time of each job: shorter is better";
  const method = `On the sandbox, with a simulated ${LATENCY.request} ms a request plus ${LATENCY.write} ms a write. Each job has its own scale.`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="12" fill="#1f2328">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${height}" fill="#ffffff"/>`,
    text(MARGIN, 32, title, 'font-size="17" font-weight="bold"'),
    text(MARGIN, 54, method, MUTED),
    ...results.flatMap(drawJob),
    "</svg>\n",
  ].join("\n");
}
