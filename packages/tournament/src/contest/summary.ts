// The results of a tournament, and their two forms as files.
import { counted } from '@private/checks';
import { safeText } from '@private/shell';
import { jsonText } from '@private/shell/game-files';
import type { Fixture } from '../matches.ts';
import type { MapStyle } from '../play/maps.ts';
import type { TableRow } from '../tally.ts';

/** A finished match. */
export interface MatchSummary extends Fixture {
  /** That of its map, unless the map is painted or the seed is secret. */
  readonly seed?: string;
  /** The place of the entrant that came first alone, or `null` for a draw. */
  readonly winner: number | null;
  /** The last one. */
  readonly cycle: number;
  /** Of the last world. */
  readonly hash: string;
  /** The replay's path in the folder. */
  readonly replay: string;
  /**
   * How its modules and executables were run, or `'not-needed'` if it had none. Folders of versions
   * 1 and 2 did not record it.
   */
  readonly isolation?: 'sandbox' | 'process' | 'in-process' | 'not-needed';
  /** By race, in a match of more than two. */
  readonly ranks?: readonly number[];
}

/** Where a tournament stands. Names, reasons and messages are anybody's text: escape them. */
export interface TournamentResults {
  /** The version of the game's rules. */
  readonly rules: number;
  /** In the order in which they entered, which gives their places. */
  readonly entrants: readonly {
    readonly name: string;
    readonly kind: 'built-in' | 'program' | 'module' | 'executable';
    readonly fingerprint?: string;
  }[];
  /** Generated and painted together. */
  readonly maps: number;
  /** Unless it is secret. */
  readonly seed?: string;
  /** The SHA-256 of a secret seed. */
  readonly seedHash?: string;
  readonly style: MapStyle;
  readonly width?: number;
  readonly height?: number;
  readonly cycles: number;
  /** In each match, when there are more than two. */
  readonly players?: number;
  readonly remoteWrites?: boolean;
  /** There if modules or executables played, and each of their matches is recorded as sandboxed. */
  readonly sandbox?: boolean;
  readonly paintedMaps?: readonly {
    readonly map: number;
    readonly name: string;
    readonly fingerprint: string;
  }[];
  /** Of a Swiss tournament. */
  readonly rounds?: number;
  /** The bots that could not play, if there were any. */
  readonly leftOut?: readonly { readonly name: string; readonly reason: string }[];
  /** Whether every match has been played. */
  readonly complete: boolean;
  /** Best first. */
  readonly table: readonly TableRow[];
  readonly matches: readonly MatchSummary[];
  /** For Swiss rounds that are not paired yet, it is an estimate. */
  readonly unplayed: number;
  /** Each time that a bot crashed or was sent away. `match` is an index into `matches`, and `message` has up to 1,000 characters. */
  readonly failures: readonly {
    readonly entrant: number;
    readonly match: number;
    readonly message: string;
  }[];
}

/** This file has only gained fields, so it keeps its version while the folder's rises. */
const RESULTS_FORMAT = { format: 'bw-tournament-results', version: 1 };

const CSV_FIELDS = [
  ...(['rank', 'name', 'played', 'wins', 'draws', 'losses', 'points'] as const),
  ...(['rating', 'low', 'high', 'failures'] as const),
];

/** A spreadsheet runs a cell that starts with such a sign, and in many countries `;` starts a cell. */
const FORMULA = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;
/** It would show `007` as 7, and `1-2` as a date. */
const NUMBER = /^(?![1-9]\d{0,10}$)(?=\d[\d\s.,:/%e+-]*$)/i;

function csvText(text: string): string {
  const inert = safeText(text).replace(FORMULA, "'").replace(NUMBER, "'");
  return `"${inert.replaceAll('"', '""')}"`;
}

export function resultsAsCsv({ table }: TournamentResults): string {
  const rows = table.map((row) =>
    CSV_FIELDS.map((field) => (field === 'name' ? csvText(row.name) : row[field])),
  );
  const text = [CSV_FIELDS, ...rows].map((cells) => `${cells.join(',')}\n`).join('');
  // Without the mark, Excel reads a legacy code page.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

export function resultsAsJson({ unplayed, failures, ...results }: TournamentResults): string {
  return jsonText({ ...RESULTS_FORMAT, ...results }, 2);
}

/** The maps and the rules, in a few words each. */
export function describeSettings(results: TournamentResults): { maps: string; rules: string[] } {
  const { maps, style, cycles, players = 2, paintedMaps = [], rounds, remoteWrites } = results;
  const unconfined = results.matches.filter(({ isolation }) => isolation?.endsWith('process'));
  const kinds = [
    maps > paintedMaps.length && counted(maps - paintedMaps.length, `${style} map`),
    paintedMaps.length > 0 && counted(paintedMaps.length, 'painted map'),
  ];
  const rules = [
    rounds !== undefined && counted(rounds, 'Swiss round'),
    players === 2 ? 'both seats' : `${players} players in every seat`,
    `${counted(cycles, 'cycle')} at most`,
    remoteWrites === false && 'no remote writes',
    unconfined.length > 0 &&
      `${counted(unconfined.length, 'match', 'matches')} outside the sandbox`,
  ];
  return {
    maps: kinds.filter(Boolean).join(' and '),
    rules: rules.filter((rule) => rule !== false),
  };
}
