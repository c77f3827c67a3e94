import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { makeFolder } from '@private/shell';
import { PAGE_SCRIPT } from '../built-files.ts';
import type { TournamentResults } from '../contest/summary.ts';
import type { Folder } from '../folder/lock.ts';
import { MATCHES, PAGE, PAGE_FILES, scriptFile } from '../folder/paths.ts';
import { saveReport } from '../folder/reports.ts';
import { resultsPage } from './page.ts';

/** A page that is opened from the disk may load scripts and nothing else, so each replay is one. */
function saveReplayScript(folder: Folder, replay: string): void {
  const base64 = readFileSync(join(folder.path, replay)).toString('base64');
  const text = `document.currentScript.dataset.replay = '${base64}';\n`;
  const name = scriptFile(basename(replay, '.bwr'));
  const path = join(folder.path, name);
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) folder.write(name, text);
}

export function savePage(folder: Folder, results: TournamentResults): void {
  makeFolder(join(folder.path, PAGE_FILES));
  for (const { replay } of results.matches) saveReplayScript(folder, replay);
  for (const built of [PAGE_SCRIPT, PAGE_SCRIPT.replace(/js$/, 'css')])
    saveReport(folder, `${PAGE_FILES}/${basename(built)}`, readFileSync(built, 'utf8'));
  saveReport(folder, PAGE, resultsPage(results, new Set(readdirSync(join(folder.path, MATCHES)))));
}
