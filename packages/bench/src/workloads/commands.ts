// Whole processes of `bw`.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const BW: string = fileURLToPath(
  new URL('bin/bw.js', import.meta.resolve('@bw/cli/package.json')),
);

/** What Node printed, once it has ended well. */
export async function runNode(args: readonly string[], cwd?: string): Promise<string> {
  return (await promisify(execFile)(process.execPath, args, { cwd })).stdout;
}

/** Starts a server, and resolves once it has printed `ready`. It ends with this process. */
export function startServer(
  file: string,
  args: readonly string[],
  ready: string,
): Promise<ChildProcess> {
  const child = spawn(file, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  process.on('exit', () => child.kill());
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => String(text).includes(ready) && resolve(child));
    child.on('error', reject).on('exit', () => reject(new Error(`${file} has ended`)));
  });
}
