import { chmodSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listed } from '@private/checks';
import { fileError } from '@private/shell';
import { attempt } from './attempt.ts';
import { writeShared } from './copies.ts';
import { guardFolder } from './guard.ts';
import { LIBRARIES } from './libraries.ts';
import { openSandbox, type Sandbox } from './sandbox.ts';

/** The runner and the libraries, built to import nothing else, since a sandbox holds nothing else. */
export const STANDALONE: string = fileURLToPath(new URL('./standalone', import.meta.url));
export const BOT_RUNNER: string = join(STANDALONE, 'bot-runner.js');

/** What this machine offers to bundled bots. Plain JSON. */
export interface Host {
  /** Holds their copies, beside a `node_modules` with the runner and the libraries. */
  readonly scratch: string;
  /** Only when one was asked for. */
  readonly sandbox?: Sandbox | { readonly problem: string };
}

function installLibraries(scratch: string): void {
  const folder = join(scratch, 'node_modules', '@bw');
  for (const name of readdirSync(STANDALONE, { recursive: true, encoding: 'utf8' }))
    if (name.endsWith('.js')) writeShared(join(folder, name), readFileSync(join(STANDALONE, name)));
  for (const name of ['', ...LIBRARIES])
    writeShared(
      join(folder, name, 'package.json'),
      '{ "type": "module", "exports": "./index.js" }',
    );
}

function makeScratch(): string {
  try {
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'bw-')));
    // Others may pass through, to a copy whose random name they were given, and list nothing.
    chmodSync(scratch, 0o711);
    installLibraries(scratch);
    return scratch;
  } catch (error) {
    throw fileError('make a folder in', tmpdir(), error);
  }
}

/** Makes the scratch folder, and tries the sandbox if one is wanted. */
export async function openHost(wantsSandbox: boolean): Promise<{ host: Host; close(): void }> {
  const scratch = makeScratch();
  const dismissGuard = guardFolder(scratch);
  function close(): void {
    process.off('exit', close);
    // A bot that has locked its copy must not cost the results.
    attempt(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
    dismissGuard();
  }
  process.on('exit', close);
  return {
    host: { scratch, sandbox: wantsSandbox ? await openSandbox(scratch) : undefined },
    close,
  };
}

/** The sandbox for the bots of these names. They never run without it. */
export function requireSandbox({ sandbox }: Host, names: readonly string[]): Sandbox {
  if (sandbox && !('problem' in sandbox)) return sandbox;
  const problem = sandbox?.problem ?? 'it is turned off here';
  throw new Error(`cannot run ${listed(names)} in a sandbox: ${problem}`);
}
