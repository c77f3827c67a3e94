import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';

/**
 * Reads a process id, waits for the end of its input, then kills that process group. On Linux it
 * also kills the rest of that session, since `timeout` and `set -m` start groups of their own.
 */
const SCRIPT = `
read -r id || exit 0
read -r _
kill -s KILL -- "-$id"
for stat in $(grep -lsE "^[^)]*[)] . [0-9]+ [0-9]+ $id " /proc/[0-9]*/stat); do
  stat=\${stat#/proc/}
  kill -s KILL "\${stat%/stat}"
done`;

/**
 * Starts a shell that does its work when its input ends. The system closes that input when this
 * process or thread ends, so it acts even after a SIGKILL, when no code of ours can.
 */
function startShell(...args: string[]): ChildProcess {
  // Detached, so that Ctrl-C does not reach it. Where there is no shell, it does nothing.
  const shell = spawn('/bin/sh', ['-c', ...args], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.stdin?.on('error', () => {});
  return shell.on('error', () => {});
}

/** A small process that kills a bot and its children. */
interface Guard {
  /** `id` leads a session of its own. */
  watch(id: number): void;
  /** Resolves when the killing is done. */
  fire(): Promise<unknown>;
}

export function startGuard(): Guard {
  const shell = startShell(SCRIPT);
  const done = once(shell, 'exit').catch(() => {});
  return {
    watch: (id) => void shell.stdin?.write(`${id}\n`),
    fire(): Promise<unknown> {
      shell.stdin?.end();
      return done;
    },
  };
}

/** Removes a folder when this process ends, even by SIGKILL. The function given back does it now. */
export function guardFolder(folder: string): () => void {
  const shell = startShell('read -r _; rm -rf -- "$0"', folder);
  shell.unref();
  (shell.stdin as Socket | null)?.unref();
  return () => shell.stdin?.end();
}
