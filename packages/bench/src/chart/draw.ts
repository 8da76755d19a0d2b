import { headlineOf, type Result, type Results } from '../load/results.ts';

const WIDTH = 840;
const MARGIN = 20;
const COLUMNS = 3;
const PANEL_WIDTH = (WIDTH - 2 * MARGIN) / COLUMNS;
const NAME_WIDTH = 62;
const BAR_WIDTH = 135;
const ROW_HEIGHT = 20;
const HEADING_HEIGHT = 26;
const PANEL_GAP = 20;

const NAMES: Record<string, string> = { elido: 'Elido', svix: 'Svix', outpost: 'Outpost', convoy: 'Convoy' };

/** It paints its own background, so it stays readable where a page's theme is not the system's. */
const STYLE = `
  text { font: 12px system-ui, -apple-system, 'Segoe UI', sans-serif; fill: #1f2328 }
  .strong { font-weight: 600 } .quiet { fill: #59636e } .page { fill: #ffffff }
  .ours { fill: #0969da } .theirs { fill: #8c959f } .spread { stroke: #1f2328 }
  @media (prefers-color-scheme: dark) {
    text { fill: #f0f6fc } .quiet { fill: #9198a1 } .page { fill: #0d1117 }
    .ours { fill: #4493f8 } .theirs { fill: #656c76 } .spread { stroke: #f0f6fc }
  }`;

const escape = (text: string) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

function drawPanel(scenario: string, results: Result[]): string {
  const longest = Math.max(...results.map((result) => headlineOf(result)?.max ?? 0)) || 1;
  const xOf = (value: number) => Math.round(NAME_WIDTH + Math.max((value / longest) * BAR_WIDTH, 1));
  const unit = results[0]?.figures.p99_ms ? 'p99 ms, lower is better' : 'deliveries a second';

  const bars = results.map((result, index) => {
    const { median = 0, min = 0, max = 0 } = headlineOf(result) ?? {};
    const y = HEADING_HEIGHT + index * ROW_HEIGHT;
    const isOurs = result.target === 'elido';
    const weight = isOurs ? ' class="strong"' : '';
    const flag = result.missing > 0 ? '*' : '';
    return `<text y="${y + 11}"${weight}>${NAMES[result.target]}</text>
<rect class="${isOurs ? 'ours' : 'theirs'}" x="${NAME_WIDTH}" y="${y}" width="${xOf(median) - NAME_WIDTH}" height="14" rx="2"/>
<path class="spread" d="M${xOf(min)} ${y + 7}H${xOf(max)}"/>
<text x="${xOf(max) + 6}" y="${y + 11}"${weight}>${median.toLocaleString('en-US')}${flag}</text>`;
  });
  const heading = `<tspan class="strong">${escape(scenario)}</tspan><tspan class="quiet" dx="8">${unit}</tspan>`;
  return [`<text y="14">${heading}</text>`, ...bars].join('\n');
}

/** A panel of bars for each scenario that a peer ran. Of two results for the same thing, the later file's is drawn. */
export function drawChart(files: Results[]): string {
  const latest = new Map(
    files.flatMap(({ results }) => results).map((result) => [`${result.target} ${result.scenario}`, result]),
  );
  const results = Object.keys(NAMES).flatMap((name) => [...latest.values()].filter(({ target }) => target === name));
  const peers = results.filter(({ target }) => target !== 'elido');
  const scenarios = [...new Set(peers.map(({ scenario }) => scenario))];
  const [first] = files;
  if (!first || scenarios.length === 0) throw new Error('These files hold no result of a peer to compare with.');

  const panelHeight = HEADING_HEIGHT + new Set(results.map(({ target }) => target)).size * ROW_HEIGHT + PANEL_GAP;
  const panels = scenarios.map((scenario, index) => {
    const x = Math.round(MARGIN + (index % COLUMNS) * PANEL_WIDTH);
    const y = MARGIN + Math.floor(index / COLUMNS) * panelHeight;
    const own = results.filter((result) => result.scenario === scenario);
    return `<g transform="translate(${x} ${y})">\n${drawPanel(scenario, own)}\n</g>`;
  });
  const height = 2 * MARGIN + Math.ceil(scenarios.length / COLUMNS) * panelHeight;
  const caption =
    `Medians, with a line from the lowest run to the highest. ${first.machine.cores} cores, shared with the stores and the load.` +
    (results.some(({ missing }) => missing > 0) ? ' * Not all came in time.' : '');

  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">
<title>Throughput and latency of Elido Webhooks and its peers</title>
<style>${STYLE}
</style>
<rect class="page" width="100%" height="100%" rx="8"/>
${panels.join('\n')}
<text class="quiet" x="${MARGIN}" y="${height - MARGIN + 4}">${caption}</text>
</svg>
`;
}
