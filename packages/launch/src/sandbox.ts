// Bubblewrap. docs/organising.md says what a bot sees, and what each cap needs from the system.
import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync, lstatSync, mkdirSync, readlinkSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { errorCode, explainError } from '@private/shell';
import type { Command } from './bot-process.ts';
import { BOT_RUNNER } from './built-files.ts';

const MIB = 1024 * 1024;

export const SandboxLimits = {
  /** For each process, and for all of them together. */
  MemoryBytes: 512 * MIB,
  /** Threads count too, and Node starts about a dozen. */
  Processes: 64,
  OpenFiles: 64,
  /** In /tmp, the only place that can be written. */
  DiskBytes: 16 * MIB,
  OutputBytes: 16 * MIB,
} as const;

/** Paths as the bot sees them. */
export const INSIDE = { bot: '/bot', node: '/bw/bin/node', runner: '/bw/runner.mjs' } as const;

/** Not all of /usr: containers often keep their work in /usr/src. */
const SYSTEM_PATHS = [
  ...['', '/usr', '/usr/local'].flatMap((prefix) =>
    ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec', 'share'].map((name) => `${prefix}/${name}`),
  ),
  '/etc/alternatives',
  '/etc/ld.so.cache',
];
const NOBODY = 65_534;
const MOST_RESERVED_BYTES = 4096 * MIB;
const PRINT_DATA_KIB = "fs.readFileSync('/proc/self/status', 'utf8').match(/VmData:\\s*(\\d+)/)[1]";

/** Plain JSON. The user of the sandbox can read its files. */
export interface Sandbox {
  readonly node: string;
  readonly runner: string;
  /** The data that this Node maps before it runs anything: 50 MB for Node 20, ten times that for 26. */
  readonly reservedBytes: number;
}

/** The limit on processes does not bind root, so root's bots run as nobody. */
const isRoot = (): boolean => process.getuid?.() === 0;

function systemMounts(): string[] {
  return SYSTEM_PATHS.flatMap((path) => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats === undefined) return [];
    return stats.isSymbolicLink()
      ? ['--symlink', readlinkSync(path), path]
      : ['--ro-bind', path, path];
  });
}

/** The command that runs Node with these arguments, in a sandbox that holds `folder`. */
export function inSandbox(sandbox: Sandbox, folder: string, args: readonly string[]): Command {
  const { MemoryBytes, Processes, OpenFiles, DiskBytes } = SandboxLimits;
  const dataBytes = sandbox.reservedBytes + MemoryBytes;
  const path = `${dirname(INSIDE.node)}:/usr/local/bin:/usr/bin:/bin`;
  return {
    file: 'bwrap',
    args: [
      // In a user namespace of its own, a bot could mount a disk with no limit.
      ...['--unshare-all', '--unshare-user', '--disable-userns', '--die-with-parent'],
      ...['--hostname', 'sandbox', '--setenv', 'PATH', path, ...systemMounts()],
      ...['--ro-bind', sandbox.node, INSIDE.node, '--ro-bind', sandbox.runner, INSIDE.runner],
      ...['--ro-bind', folder, INSIDE.bot, '--chdir', INSIDE.bot],
      ...['--proc', '/proc', '--dev', '/dev', '--size', String(DiskBytes), '--tmpfs', '/tmp'],
      ...['--remount-ro', '/dev', '--remount-ro', '/', '--'],
      // Node reserves far more addresses than it uses, so the limit is on data.
      ...['prlimit', `--data=${dataBytes}`, `--nproc=${Processes}`, `--nofile=${OpenFiles}`],
      ...[`--fsize=${DiskBytes}`, '--core=0', '--', INSIDE.node, ...args],
    ],
    cwd: '/',
    env: { PATH: process.env.PATH, HOME: '/tmp', LANG: 'C.UTF-8' },
    ...(isRoot() && { uid: NOBODY, gid: NOBODY }),
  };
}

function isOpenToAll(path: string): boolean {
  const canEnter = (statSync(path).mode & 0o001) !== 0;
  return canEnter && (dirname(path) === path || isOpenToAll(dirname(path)));
}

/** Root's files may be out of nobody's reach, as a Node under /root is. */
function withinReach(path: string, copy: string): string {
  if (!isRoot() || isOpenToAll(path)) return path;
  copyFileSync(path, copy);
  chmodSync(copy, 0o755);
  return copy;
}

/** Tries the sandbox once, and says why if it does not work here. */
export async function openSandbox(scratch: string): Promise<Sandbox | { problem: string }> {
  if (process.platform !== 'linux') return { problem: 'bubblewrap runs on Linux only' };
  const sandbox = {
    node: withinReach(process.execPath, join(scratch, 'node')),
    runner: withinReach(BOT_RUNNER, join(scratch, 'runner.mjs')),
    reservedBytes: MOST_RESERVED_BYTES,
  };
  const empty = join(scratch, 'empty');
  mkdirSync(empty);
  chmodSync(empty, 0o755);
  const { file, args, ...options } = inSandbox(sandbox, empty, ['--print', PRINT_DATA_KIB]);
  try {
    const { stdout } = await promisify(execFile)(file, args, options);
    return { ...sandbox, reservedBytes: 1024 * Number(stdout) };
  } catch (error) {
    // A folder of the PATH that nobody may enter makes a missing program a forbidden one.
    if (['ENOENT', 'EACCES'].includes(errorCode(error) ?? ''))
      return { problem: 'bwrap is not installed (on Debian, apt-get install bubblewrap)' };
    return { problem: (error as { stderr?: string }).stderr?.trim() || explainError(error) };
  }
}
