// What a process and all that it started are using, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { attempt } from './attempt.ts';

/** The unit of times in /proc, which is the same on every Linux that Node runs on. */
const MS_PER_TICK = 10;
/** Places among the fields of `stat` that follow the name. */
const FIELD = { state: 0, parent: 1, session: 3, firstTime: 11, afterTimes: 15 } as const;

export interface ProcessTree {
  /** The processor time of all so far. It also looks for new processes. */
  cpuMs(): number;
  /** Whether a thread is running, or waits for a core or the disk. */
  isBusy(): boolean;
  residentBytes(): number;
}

const readProc = (path: string): string =>
  attempt(() => readFileSync(`/proc/${path}`, 'latin1')) ?? '';

function readStat(path: string): string[] {
  const text = readProc(`${path}/stat`);
  return text.slice(text.lastIndexOf(')') + 2).split(' ');
}

const listIds = (path: string): string[] =>
  (attempt(() => readdirSync(`/proc/${path}`)) ?? []).filter((name) => /^\d/.test(name));

/** `leader` has a session of its own. There is no tree where there is no /proc. */
export function openProcessTree(leader: number): ProcessTree | undefined {
  if (process.platform !== 'linux' || readProc('self/stat') === '') return undefined;
  const members = new Set([String(leader)]);
  let seen = new Set<string>();

  function refresh(): void {
    const ids = new Set(listIds(''));
    for (const id of members) if (!ids.has(id)) members.delete(id);
    for (const id of ids) {
      if (seen.has(id)) continue;
      const stat = readStat(id);
      if (members.has(stat[FIELD.parent]) || stat[FIELD.session] === String(leader))
        members.add(id);
    }
    seen = ids;
  }

  const total = (of: (id: string) => number): number =>
    [...members].reduce((sum, id) => sum + of(id), 0);
  // Its own time and that of its finished children, in the program and in the kernel.
  const ticksOf = (id: string): number =>
    readStat(id)
      .slice(FIELD.firstTime, FIELD.afterTimes)
      .reduce((sum, ticks) => sum + Number(ticks), 0);
  const isRunnable = (path: string): boolean => /[RD]/.test(readStat(path)[FIELD.state]);
  return {
    cpuMs(): number {
      refresh();
      return MS_PER_TICK * total(ticksOf);
    },
    isBusy: () =>
      [...members].some((id) =>
        listIds(`${id}/task`).some((thread) => isRunnable(`${id}/task/${thread}`)),
      ),
    residentBytes: () =>
      1024 * total((id) => Number(readProc(`${id}/status`).match(/^VmRSS:\s*(\d+)/m)?.[1] ?? 0)),
  };
}
