import { listed } from '@private/checks';
import { print, safeText } from '@private/shell';
import { type Command, Option } from 'commander';
import { TEMPLATES } from '../starter/templates.ts';
import { writeProject } from '../starter/write-project.ts';

/** A `cd` that sh, cmd and PowerShell all read alike, unless the name has a sign that one expands. */
function changeFolder(folder: string): string | undefined {
  const path = folder.startsWith('-') ? `./${folder}` : folder;
  if (/^[\p{L}\p{N}_./-]+$/u.test(path)) return `cd ${path}`;
  return /["“”„$`%![\]\p{C}]|\\(\\|$)/u.test(path) ? undefined : `cd "${path}"`;
}

function startProject(folder: string, { lang }: { lang: string }): void {
  const template = TEMPLATES[lang]();
  writeProject(folder, template);
  const cd = changeFolder(folder);
  const steps = [...(cd ? [cd] : []), ...template.firstSteps].map((step) => `  ${step}\n`);
  const wrote = `Wrote ${listed(Object.keys(template.files))} in ${safeText(folder)}.`;
  print(`${wrote} ${cd ? 'Now:' : 'Now, in that folder:'}\n\n${steps.join('')}`);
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
