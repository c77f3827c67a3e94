// Bubblewrap. docs/bubble-world/launching.md says what a bot sees.
import { execFile } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { basename, delimiter, dirname, join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';
import { explainError } from '@private/shell';
import type { Command } from './bot-process.ts';
import { isWithin } from './own-files.ts';

const MIB = 1024 * 1024;

export const SandboxLimits = {
  /** For each process, and for all of them together. */
  MemoryBytes: 512 * MIB,
  /** Threads count too, and Node starts about a dozen. */
  Processes: 64,
  OpenFiles: 64,
  /** In each of /tmp and /dev/shm, the only places that can be written. */
  DiskBytes: 16 * MIB,
  OutputBytes: 16 * MIB,
} as const;

/** Paths as the bot sees them. */
export const INSIDE = {
  bot: '/bot',
  node: '/bw/bin/node',
  runner: '/node_modules/@bw/bot-runner.js',
} as const;

/** Java would size its heap and its threads from the whole machine, and pass the limits. */
export const JAVA_OPTIONS =
  '-XX:MaxRAM=512m -XX:MaxRAMPercentage=65 -XX:+UseSerialGC -XX:ActiveProcessorCount=2';

/** Not all of /usr: containers often keep their work in /usr/src. */
const SYSTEM_PATHS = [
  ...['', '/usr', '/usr/local'].flatMap((prefix) =>
    ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec', 'share'].map((name) => `${prefix}/${name}`),
  ),
  '/etc/alternatives',
  '/etc/ld.so.cache',
  '/etc/crypto-policies',
];
const NOBODY = 65_534;
const MOST_RESERVED_BYTES = 4096 * MIB;
const PRINT_DATA_KIB = "fs.readFileSync('/proc/self/status', 'utf8').match(/VmData:\\s*(\\d+)/)[1]";

/** What to do about each complaint of bubblewrap. The first that matches is given. */
const CURES: readonly (readonly [RegExp, string])[] = [
  [
    /RTM_NEWADDR|uid map/,
    'On Ubuntu 24.04 and later, AppArmor stops it. To allow it, run as root: apt-get install apparmor-profiles && cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict',
  ],
  [/Unknown option/, 'Install bubblewrap 0.8 or later'],
  [/prlimit/, 'Install util-linux, which has prlimit'],
  [
    /namespace|mount/,
    'It needs user namespaces, which most containers forbid: use a virtual machine or the host, with the sysctl user.max_user_namespaces above 0',
  ],
];

/** Plain JSON. */
export interface Sandbox {
  readonly bwrap: string;
  /** The arguments of bubblewrap that mount the system, Node and our libraries. */
  readonly mounts: readonly string[];
  /** The data that this Node maps before it runs anything: 50 MB for Node 20, ten times that for 26. */
  readonly reservedBytes: number;
}

/** The limit on processes does not bind root, so root's bots run as nobody. */
const isRoot = (): boolean => process.getuid?.() === 0;

function systemMounts(): string[] {
  const java = readdirSync('/etc').filter((name) => /^java\b/.test(name));
  return [...SYSTEM_PATHS, ...java.map((name) => `/etc/${name}`)].flatMap((path) => {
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
    file: sandbox.bwrap,
    args: [
      // In a user namespace of its own, a bot could mount a disk with no limit.
      ...['--unshare-all', '--unshare-user', '--disable-userns', '--die-with-parent'],
      ...['--hostname', 'sandbox', ...sandbox.mounts],
      ...['--ro-bind', folder, INSIDE.bot, '--chdir', INSIDE.bot],
      ...['--proc', '/proc', '--dev', '/dev'],
      ...['/tmp', '/dev/shm'].flatMap((disk) => ['--size', String(DiskBytes), '--tmpfs', disk]),
      ...['--remount-ro', '/dev', '--remount-ro', '/', '--'],
      // Node reserves far more addresses than it uses, so the limit is on data.
      ...['prlimit', `--data=${dataBytes}`, `--nproc=${Processes}`, `--nofile=${OpenFiles}`],
      ...[`--fsize=${DiskBytes}`, '--core=0', '--', INSIDE.node, ...args],
    ],
    cwd: '/',
    // The bot can read the environment of bubblewrap too, so even that has nothing of ours.
    env: { PATH: path, HOME: '/tmp', LANG: 'C.UTF-8', JAVA_TOOL_OPTIONS: JAVA_OPTIONS },
    ...(isRoot() && { uid: NOBODY, gid: NOBODY }),
  };
}

/** This Node, and the shared libraries that it loads from outside the system, as conda's does. */
function nodeMounts(scratch: string): string[] {
  const prefix = dirname(dirname(process.execPath));
  const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
  const isSystem = (path: string): boolean => SYSTEM_PATHS.some((each) => isWithin(each, path));
  const isOwn = (path: string): boolean => /^\/.*\.so/.test(path) && !isSystem(path);
  function mount(path: string, inside: string): string[] {
    if (isSystem(path)) return ['--ro-bind', path, inside];
    // A bot can read where its mounts come from, and the user nobody may not reach that place.
    const copy = join(scratch, basename(path));
    copyFileSync(path, copy);
    chmodSync(copy, 0o755);
    return ['--ro-bind', copy, inside];
  }
  const placeOf = (path: string): string =>
    isWithin(prefix, path) ? join('/bw', relative(prefix, path)) : path;
  const libraries = sharedObjects.filter(isOwn).flatMap((path) => mount(path, placeOf(path)));
  return [...mount(process.execPath, INSIDE.node), ...libraries];
}

/** Tries the sandbox once. If it does not work here, it says why, and how to get it. */
export async function openSandbox(scratch: string): Promise<Sandbox | { problem: string }> {
  if (process.platform !== 'linux')
    return {
      problem: 'bubblewrap runs on Linux only. Use Linux, as in a virtual machine or WSL 2',
    };
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const bwrap = folders.map((folder) => resolve(folder, 'bwrap')).find(existsSync);
  if (bwrap === undefined)
    return { problem: 'bwrap is not installed. Install it, as with apt-get install bubblewrap' };
  const libraries = join(scratch, 'node_modules');
  const mounts = [...systemMounts(), ...nodeMounts(scratch)];
  mounts.push('--ro-bind', libraries, '/node_modules');
  const sandbox = { bwrap, mounts, reservedBytes: MOST_RESERVED_BYTES };
  const { file, args, ...options } = inSandbox(sandbox, libraries, ['--print', PRINT_DATA_KIB]);
  try {
    const { stdout } = await promisify(execFile)(file, args, options);
    return { ...sandbox, reservedBytes: 1024 * Number(stdout) };
  } catch (error) {
    const why = (error as { stderr?: string }).stderr?.trim() || explainError(error);
    const cure = CURES.find(([pattern]) => pattern.test(why))?.[1];
    return { problem: cure ? `${why.replace(/\.$/, '')}. ${cure}` : why };
  }
}
