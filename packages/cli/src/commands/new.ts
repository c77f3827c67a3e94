import { print, safeText } from '@private/shell';
import { type Command, Option } from 'commander';
import { TEMPLATES } from '../starter/templates.ts';
import { writeProject } from '../starter/write-project.ts';
import { listed, shellWord } from '../terminal/format.ts';

async function startProject(
  folder: string,
  { lang }: { lang: keyof typeof TEMPLATES },
): Promise<void> {
  const { files, firstSteps } = await TEMPLATES[lang]();
  writeProject(folder, files);
  const steps = [`cd ${shellWord(folder)}`, ...firstSteps].map((step) => `  ${safeText(step)}\n`);
  print(`Wrote ${listed(Object.keys(files))} in ${safeText(folder)}. Now:\n\n${steps.join('')}`);
}

export function addNew(program: Command): void {
  program
    .command('new')
    .description('start a bot that beats idle as it stands')
    .argument('[folder]', 'where to write it; no file is ever replaced', 'my-bot')
    .addOption(
      new Option('--lang <language>', "the central computer's")
        .choices(Object.keys(TEMPLATES))
        .default('js', 'js'),
    )
    .action(startProject);
}
