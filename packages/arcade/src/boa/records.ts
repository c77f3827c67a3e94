import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { type JsonFormat, readJson } from '@private/bytes';
import { checkInteger, checkObject } from '@private/checks';
import {
  decodeText,
  explainError,
  readFileBounded,
  safeText,
  UserError,
  writeFileAtomic,
} from '@private/shell';
import type { Language } from '../language.ts';
import { withLock } from './lock.ts';
import { WORDS } from './words.ts';

export type Mode = 'arena' | 'arena-untimed' | 'maze' | 'maze-untimed';

export interface Records {
  readonly best: Record<Mode, number>;
  /** What went wrong, to tell the player. Trouble with the file never stops a game. */
  readonly problems: ReadonlySet<string>;
  /** Keeps a score if it is a record, here and in the file. */
  offer(mode: Mode, score: number): void;
}

/** The best score for each way of playing, those that this release does not know included. */
type Scores = Readonly<Record<string, number>>;

const LARGEST_FILE = 65_536;
const RECORD_FILE: JsonFormat = {
  name: 'a file of records',
  format: 'boa-records',
  version: 1,
  writer: 'boa',
  maxCharacters: LARGEST_FILE,
};

function dataFolder({ XDG_DATA_HOME, LOCALAPPDATA }: NodeJS.ProcessEnv): string {
  if (XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME)) return XDG_DATA_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return join(homedir(), '.local', 'share');
}

export function recordPath(): string {
  return join(dataFolder(process.env), 'retro-arcade', 'boa-records.json');
}

function readScores(path: string): Scores | 'damaged' | 'newer' {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) return {};
  if (file.size > LARGEST_FILE) return 'damaged';
  const text = decodeText(readFileBounded(path, LARGEST_FILE));
  const read = readJson(RECORD_FILE, text, ({ records }: { records: Scores }) => {
    for (const score of Object.values(checkObject('records', records)))
      checkInteger('score', score, 0);
    return { ok: true, records } as const;
  });
  if (read.ok) return read.records;
  return read.reason === 'newer-version' ? 'newer' : 'damaged';
}

function writeScores(path: string, records: Scores): void {
  const { format, version } = RECORD_FILE;
  writeFileAtomic(path, `${JSON.stringify({ format, version, records }, undefined, 2)}\n`);
}

function setAside(path: string): string {
  let copy = 1;
  while (existsSync(`${path}.damaged-${copy}`)) copy++;
  renameSync(path, `${path}.damaged-${copy}`);
  return `${path}.damaged-${copy}`;
}

export function openRecords(path: string, language: Language): Records {
  const words = WORDS[language];
  const best = { arena: 0, 'arena-untimed': 0, maze: 0, 'maze-untimed': 0 };
  const modes = Object.keys(best) as Mode[];
  const problems = new Set<string>();

  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      problems.add(explainError(error));
    }
  }

  function load(): Scores {
    const stored = readScores(path);
    if (stored === 'newer') throw new UserError(words.newerFile(safeText(path)));
    if (stored === 'damaged') {
      problems.add(words.keptAside(safeText(path), safeText(setAside(path))));
      return {};
    }
    for (const mode of modes) best[mode] = Math.max(best[mode], stored[mode] ?? 0);
    return stored;
  }

  function offer(mode: Mode, score: number): void {
    if (score <= best[mode]) return;
    best[mode] = score;
    attempt(() => {
      mkdirSync(dirname(path), { recursive: true });
      // Another game may have saved since this one began, so the file is read again first.
      withLock(path, () => writeScores(path, { ...load(), ...best }));
    });
  }

  // Only moving a damaged file needs the lock, so a read-only folder can still be read.
  attempt(() => (readScores(path) === 'damaged' ? withLock(path, load) : load()));
  return { best, problems, offer };
}
