import { mkdirSync } from 'node:fs';
import { sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { explainError } from '@private/shell';
import type { BundledBot, Isolation, LaunchedBot } from './bot.ts';
import type { Budgets } from './budgets.ts';
import { NO_OUTPUT } from './capture.ts';
import { type Copy, inCopy, takeCopy } from './copies.ts';
import { type Host, requireSandbox } from './host.ts';
import { launchInProcess } from './in-process.ts';
import { launchOutside } from './outside-bot.ts';
import { INSIDE } from './sandbox.ts';
import { changedFiles } from './snapshot.ts';

export interface BundleSetting {
  readonly host: Host;
  readonly isolation: Isolation;
  readonly budgets: Required<Budgets>;
}

/** The present folder, unless a path from there could reach a file that has been edited since. */
function workingFolder({ bundle, home }: BundledBot, copy: Copy): string | undefined {
  if (home === undefined) return copy.folder;
  if (changedFiles(bundle, home).length === 0) return undefined;
  const folder = inCopy(copy.root, process.cwd());
  mkdirSync(folder, { recursive: true });
  return folder;
}

function start(
  bot: BundledBot,
  name: string,
  copy: Copy,
  { host, isolation, budgets }: BundleSetting,
): Promise<LaunchedBot> {
  const file = { kind: bot.kind, path: copy.main };
  if (isolation === 'sandbox') {
    const confinement = { sandbox: requireSandbox(host, [name]), folder: copy.folder };
    return launchOutside({ ...file, confinement }, budgets);
  }
  const cwd = workingFolder(bot, copy);
  if (isolation === 'in-process' && bot.kind === 'module' && cwd === undefined)
    return launchInProcess(copy);
  return launchOutside({ ...file, cwd }, budgets);
}

/** Runs a bot from a copy of its files. The path of that copy is cut from all that it says. */
export async function launchBundled(
  bot: BundledBot,
  name: string,
  setting: BundleSetting,
): Promise<LaunchedBot> {
  const copy = takeCopy(bot, setting.host.scratch);
  const launched = await start(bot, name, copy, setting);
  const folder = setting.isolation === 'sandbox' ? INSIDE.bot : copy.folder;
  const tidy = (text: string): string =>
    text
      .replaceAll(`${pathToFileURL(folder).href}/`, '')
      .replaceAll(folder + sep, '')
      .replaceAll(copy.root, '');
  return {
    kill: launched.kill,
    async bot(computer) {
      try {
        await launched.bot(computer);
      } catch (error) {
        throw new Error(tidy(error instanceof Error ? error.message : explainError(error)));
      }
    },
    async close() {
      const output = (await launched.close?.()) ?? NO_OUTPUT;
      copy.release();
      return { ...output, text: tidy(output.text) };
    },
  };
}
