import { chmodSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listed } from '@private/checks';
import { fileError } from '@private/shell';
import { attempt } from './attempt.ts';
import { guardFolder } from './guard.ts';
import { openSandbox, type Sandbox } from './sandbox.ts';

/** What this machine offers to bundled bots. Plain JSON. */
export interface Host {
  /** Holds their copies. */
  readonly scratch: string;
  /** Only when one was asked for. */
  readonly sandbox?: Sandbox | { readonly problem: string };
}

function makeScratch(): string {
  try {
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'bw-')));
    // Others may pass through, to a copy whose random name they were given, and list nothing.
    chmodSync(scratch, 0o711);
    return scratch;
  } catch (error) {
    throw fileError('make a folder in', tmpdir(), error);
  }
}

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
  throw new Error(
    `cannot run ${listed(names)} in a sandbox: ${sandbox?.problem ?? 'it is turned off here'}. ` +
      'Only built-in bots and R42 programs need none',
  );
}
