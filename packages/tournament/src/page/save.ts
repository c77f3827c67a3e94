import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { makeFolder, writeFileAtomic } from '@private/shell';
import { PAGE_SCRIPT } from '../built-files.ts';
import type { TournamentResults } from '../contest/summary.ts';
import { MATCHES, PAGE, PAGE_FILES } from '../folder/folder.ts';
import { resultsPage } from './page.ts';

function writeIfChanged(path: string, text: string): void {
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileAtomic(path, text);
}

/** A page that is opened from the disk may load scripts and nothing else, so each replay is one. */
function saveReplayScript(folder: string, replay: string): void {
  const base64 = readFileSync(join(folder, replay)).toString('base64');
  writeIfChanged(
    join(folder, PAGE_FILES, `${basename(replay, '.bwr')}.js`),
    `document.currentScript.dataset.replay = '${base64}';\n`,
  );
}

export function savePage(folder: string, results: TournamentResults): void {
  makeFolder(join(folder, PAGE_FILES));
  for (const { replay } of results.matches) saveReplayScript(folder, replay);
  for (const built of [PAGE_SCRIPT, PAGE_SCRIPT.replace(/js$/, 'css')])
    writeIfChanged(join(folder, PAGE_FILES, basename(built)), readFileSync(built, 'utf8'));
  const files = new Set(readdirSync(join(folder, MATCHES)));
  writeIfChanged(join(folder, PAGE), resultsPage(results, files));
}
