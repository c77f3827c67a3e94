// The results page. It reads without a script, which only adds the viewer.
import { grouped } from '@private/checks';
import { describeSettings, type MatchSummary, type TournamentResults } from '../contest/summary.ts';
import { MATCHES, outputFile, PAGE_FILES } from '../folder/paths.ts';
import type { TableRow } from '../tally.ts';
import { type Html, html } from './html.ts';

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:";

interface Page extends TournamentResults {
  /** The indices of each entrant's matches, by place. */
  readonly matchesOf: readonly (readonly number[])[];
  /** By `match:entrant`. */
  readonly messages: ReadonlyMap<string, string>;
  readonly files: ReadonlySet<string>;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const nameLink = ({ entrant, name }: TableRow): Html =>
  html`<a href="#entrant-${entrant + 1}">${name}</a>`;

function ranking({ table }: Page): Html {
  const least = Math.min(...table.map(({ low }) => low));
  const span = Math.max(1, Math.max(...table.map(({ high }) => high)) - least);
  const rows = table.map((row) => {
    const [low, rating, high] = [row.low, row.rating, row.high].map((each) =>
      percent((each - least) / span),
    );
    return html`<tr><td>${row.rank}<th scope="row">${nameLink(row)}<td><b>${row.rating}</b><td>${row.low} to ${row.high}<td class="interval" style="--low:${low};--rating:${rating};--high:${high}"><div></div><td>${row.points}<td>${row.wins}<td>${row.draws}<td>${row.losses}<td>${row.failures}
`;
  });
  return html`<h2>Ranking</h2>
<p>A lead of 400 is odds of ten to one. Where two intervals overlap widely, the order may be luck.</p>
<div class="wide" tabindex="0"><table id="ranking">
<thead><tr><th>Rank<th class="text">Bot<th>Rating<th>95% interval<td><th>Points<th>Wins<th>Draws<th>Losses<th>Failures
<tbody>${rows}</table></div>`;
}

function grid({ table, matches, matchesOf, players = 2 }: Page): Html {
  const rows = table.map((row, line) => {
    const meetings = table.map(() => 0);
    for (const index of matchesOf[row.entrant])
      for (const place of matches[index].seats) meetings[place]++;
    const cells = table.map(({ entrant }) => {
      if (entrant === row.entrant) return html`<td class="self">`;
      if (meetings[entrant] === 0) return html`<td>`;
      const share = (row.against[entrant] * (players - 1)) / meetings[entrant];
      return html`<td style="--share:${share.toFixed(2)}">${row.against[entrant]}`;
    });
    return html`<tr><td>${line + 1}<th scope="row">${nameLink(row)}${cells}
`;
  });
  const columns = table.map(({ name }, line) => html`<th title="${name}">${line + 1}`);
  return html`<h2>Grid</h2>
<p>The points that each bot took from the bot of each column. An empty cell is a pair that did not meet.</p>
<div class="wide" tabindex="0"><table id="grid">
<thead><tr><td><th class="text">Bot${columns}
<tbody>${rows}</table></div>`;
}

function resultOf(
  { seats, winner, ranks }: MatchSummary,
  race: number,
): { kind: string; word: string } {
  const isFirst = ranks ? ranks[race] === 1 : winner === null || winner === seats[race];
  const kind = !isFirst ? 'lost' : winner === null ? 'drew' : 'won';
  return { kind, word: ranks && !isFirst ? `rank ${ranks[race]}` : kind };
}

function matchLinks(page: Page, index: number, entrant: number): Html {
  const match = page.matches[index];
  const race = match.seats.indexOf(entrant);
  const { kind, word } = resultOf(match, race);
  const output = outputFile(match.replay.replace(/\.bwr$/, ''), race);
  const hasOutput = page.files.has(output.slice(MATCHES.length + 1));
  const failure = page.messages.get(`${index}:${entrant}`);
  return html`<a class="${kind}" href="${match.replay}">${word}</a>${failure !== undefined && html`<abbr title="${failure}">!</abbr>`}${hasOutput && html`<a class="log" href="${output}">log</a>`} `;
}

/** A row for each group of rivals, and a column for each map. */
function entrantSection(page: Page, { entrant, name, rank, wins, draws, losses }: TableRow): Html {
  const { matches, entrants, table, paintedMaps = [] } = page;
  const own = page.matchesOf[entrant];
  const maps = [...new Set(own.map((index) => matches[index].map))];
  const byRivals = new Map<string, { rivals: number[]; cells: Map<number, Html[]> }>();
  const lineOf = (place: number): number => table.findIndex((row) => row.entrant === place);
  for (const index of own) {
    const { seats, map } = matches[index];
    const rivals = seats.filter((place) => place !== entrant).sort((a, b) => lineOf(a) - lineOf(b));
    const row = byRivals.get(rivals.join()) ?? { rivals, cells: new Map() };
    row.cells.set(map, [...(row.cells.get(map) ?? []), matchLinks(page, index, entrant)]);
    byRivals.set(rivals.join(), row);
  }
  const rows = [...byRivals.values()]
    .sort((a, b) => lineOf(a.rivals[0]) - lineOf(b.rivals[0]))
    .map(({ rivals, cells }) => {
      const names = rivals.map((place) => entrants[place].name).join(', ');
      return html`<tr><th scope="row">${names}${maps.map((map) => html`<td>${cells.get(map)}`)}
`;
    });
  const titles = maps.map(
    (map) => paintedMaps.find((each) => each.map === map)?.name ?? `Map ${map}`,
  );
  const failure = page.failures.find((each) => each.entrant === entrant);
  return html`<details id="entrant-${entrant + 1}"><summary>${rank}. <b>${name}</b> <span>${wins} won, ${draws} drawn, ${losses} lost</span></summary>
${failure && html`<p>A “!” marks a failure. The first: ${failure.message}</p>`}
<div class="wide" tabindex="0"><table class="matches"><thead><tr><th class="text">Against${titles.map((title) => html`<th>${title}`)}
<tbody>${rows}</table></div></details>
`;
}

function leftOutSection({ leftOut = [] }: Page): Html | false {
  const items = leftOut.map(({ name, reason }) => html`<li><b>${name}</b>: ${reason}`);
  return leftOut.length > 0 && html`<h2>Left out</h2><ul id="left-out">${items}</ul>`;
}

/** `files` has the names in the folder of matches. The seed is never shown. */
export function resultsPage(results: TournamentResults, files: ReadonlySet<string>): string {
  const { entrants, matches, table, complete, unplayed, failures } = results;
  const matchesOf = entrants.map((): number[] => []);
  for (const [index, { seats }] of matches.entries())
    for (const place of seats) matchesOf[place].push(index);
  const messages = new Map(
    failures.map(({ match, entrant, message }) => [`${match}:${entrant}`, message]),
  );
  const page: Page = { ...results, matchesOf, messages, files };
  const { maps, rules } = describeSettings(results);
  const title = `Bubble World: a tournament of ${entrants.length} bots`;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${PAGE_FILES}/viewer.css">
<script defer src="${PAGE_FILES}/viewer.js"></script>
<main>
<h1>${title}</h1>
<p>${grouped(matches.length)} matches on ${maps}: ${rules.join(', ')}.
${!complete && html`<strong>Not final: ${grouped(unplayed)} still to play.</strong>`}</p>
${ranking(page)}
${leftOutSection(page)}
${grid(page)}
<h2>Matches</h2>
<p>Each result opens its replay. A map has one for each seat.</p>
${table.map((row) => entrantSection(page, row))}</main>
<dialog aria-labelledby="match"><header><h2 id="match"></h2><a download>Save the replay</a><form method="dialog"><button>Close</button></form></header><div id="player"></div></dialog>
</html>
`.markup;
}
