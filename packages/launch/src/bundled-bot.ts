import { mkdirSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { explainError } from '@private/shell';
import { attempt } from './attempt.ts';
import type { BundledBot, Isolation, LaunchedBot } from './bot.ts';
import type { Budgets } from './budgets.ts';
import { NO_OUTPUT } from './capture.ts';
import { isTypeScript } from './compile.ts';
import { type Copy, compileCopy, inCopy, takeCopy } from './copies.ts';
import { type Host, requireSandbox } from './host.ts';
import { launchInProcess } from './in-process.ts';
import { launchOutside } from './outside-bot.ts';
import { INSIDE, JAVA_OPTIONS } from './sandbox.ts';
import { changedFiles } from './snapshot.ts';

export interface Setting {
  readonly isolation: Isolation;
  readonly budgets: Required<Budgets>;
  /** Only bundled bots need one. */
  readonly host?: Host;
}

/** The present folder, unless a path from there could reach a file that has been edited since. */
function workingFolder({ bundle, home }: BundledBot, copy: Copy): string | undefined {
  if (home === undefined) return copy.folder;
  if (changedFiles(bundle, home).length === 0) return undefined;
  const folder = inCopy(copy.root, process.cwd());
  mkdirSync(folder, { recursive: true });
  return folder;
}

async function start(
  bot: BundledBot,
  name: string,
  copy: Copy,
  { host, isolation, budgets }: Required<Setting>,
): Promise<LaunchedBot> {
  const { kind } = bot;
  const cwd = workingFolder(bot, copy);
  const isInProcess = isolation === 'in-process' && kind === 'module' && cwd === undefined;
  const path = isInProcess || isTypeScript(copy.main) ? await compileCopy(bot, copy) : copy.main;
  if (path instanceof Error) return { bot: () => Promise.reject(path) };
  if (isInProcess) return launchInProcess(path);
  if (isolation !== 'sandbox')
    return launchOutside({ kind, path, cwd, runner: join(host.scratch, INSIDE.runner) }, budgets);
  const confinement = { sandbox: requireSandbox(host, [name]), folder: copy.folder };
  return launchOutside({ kind, path, confinement }, budgets);
}

/** Runs a bot from a copy of its files. The path of that copy is cut from all that it says. */
export async function launchBundled(
  given: BundledBot,
  name: string,
  setting: Required<Setting>,
): Promise<LaunchedBot> {
  const { isolation, host } = setting;
  // With no home, nothing of the disk is linked into its copy.
  const bot = isolation === 'sandbox' ? { ...given, home: undefined } : given;
  const copy = takeCopy(bot, host.scratch);
  const launched = await start(bot, name, copy, setting);
  const folders = [copy.folder, copy.root, host.scratch];
  if (isolation === 'sandbox') folders.push(INSIDE.bot);
  const noise = [
    ...folders.flatMap((folder) => [`${pathToFileURL(folder).href}/`, folder + sep]),
    `Picked up JAVA_TOOL_OPTIONS: ${JAVA_OPTIONS}\n`,
  ];
  const tidy = (text: string): string =>
    noise.reduce((rest, cut) => rest.replaceAll(cut, ''), text);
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
      // The bot may have locked its own copy.
      attempt(() => rmSync(copy.root, { recursive: true, force: true }));
      return { ...output, text: tidy(output.text) };
    },
  };
}
