import './maze.css';
import { traceMaze, traceSolver } from '@retro/kafka-maze';
import { copyText } from '../../shared/clipboard.ts';
import { byId, make, onClick, showError, showNotice } from '../../shared/dom.ts';
import { onFiles } from '../../shared/drop.ts';
import { bindForm, fillForm, freshSeed } from '../../shared/form.ts';
import { readUrl, writeUrl } from '../../shared/url-state.ts';
import { colourCode } from './colour-code.ts';
import { showControls } from './controls.ts';
import { formatsOf, saveAs } from './downloads.ts';
import { enablePanning } from './drag.ts';
import { listFigures } from './figures.ts';
import { createFilm } from './film.ts';
import { startFilm, stopFilm } from './film-player.ts';
import { FIELDS, FURTHEST, type Options } from './options.ts';
import { readPicture } from './pictures.ts';
import { algorithmsFor, makeRecipe, type Recipe } from './recipe.ts';

const form = byId('options', HTMLFormElement);
const stage = byId('stage');
const code = byId('code');
const downloads = document.querySelectorAll<HTMLButtonElement>('#results button[value]');
const options = readUrl(FIELDS);
let picture: ImageData | undefined;
let recipe: Recipe | undefined;

function showRecipe(shown: Recipe): void {
  const { svg, grid, generated } = shown;
  stage.replaceChildren(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
  code.replaceChildren(...colourCode(shown.code));
  byId('figures').replaceChildren(...listFigures(shown));
  byId('build').hidden = !generated;
  byId('solve').hidden = !grid || !('start' in grid);
  for (const button of downloads) button.hidden = !(button.value in formatsOf(shown));
}

function render(): void {
  const isEndless = options.kind === 'endless';
  stopFilm();
  showControls(form, options);
  stage.classList.toggle('endless', isEndless);
  stage.tabIndex = isEndless ? 0 : -1;
  stage.dataset.colours = options.colours;
  try {
    recipe = makeRecipe(options, picture);
    showRecipe(recipe);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    recipe = undefined;
    const advice = `No maze fits: ${error.message}.`;
    stage.replaceChildren(make('p', { className: 'notice', role: 'alert' }, advice));
  }
  byId('results').hidden = !recipe;
}

function update(): void {
  showNotice();
  if (!algorithmsFor(options).includes(options.algorithm))
    fillForm(form, Object.assign(options, { algorithm: FIELDS.algorithm.fallback }));
  render();
  writeUrl(FIELDS, options);
}

function change(changes: Partial<Options>): void {
  fillForm(form, Object.assign(options, changes));
  update();
}

async function usePicture(file: File): Promise<void> {
  picture = await readPicture(file);
  change({ kind: options.kind === 'layout' ? 'layout' : 'bounded', mask: 'picture' });
}

const clamp = (coordinate: number): number => Math.max(-FURTHEST, Math.min(FURTHEST, coordinate));

bindForm(form, FIELDS, options, update);
enablePanning(stage, {
  cellSize: () =>
    options.kind === 'endless' ? stage.querySelector('svg')?.getScreenCTM()?.a : undefined,
  move: (columns, rows) => change({ x: clamp(options.x + columns), y: clamp(options.y + rows) }),
});
onFiles(([file]) => usePicture(file).catch(showError));
onClick('shuffle', () => change({ seed: freshSeed() }));
onClick('build', () => {
  try {
    const { first, steps } = traceMaze(recipe?.generated);
    startFilm(createFilm(first, steps, recipe?.grid ?? first));
  } catch (error) {
    showError(error);
  }
});
onClick('solve', () => {
  const grid = recipe?.grid;
  if (grid) startFilm(createFilm(grid, traceSolver(grid).steps, grid));
});
onClick('film-close', () => {
  render();
  byId('solve').focus();
});
onClick('print', () => print());
addEventListener('beforeprint', () => byId('film').hidden || render());
onClick('copy', async () => {
  if (!(await copyText('copy', code.textContent))) getSelection()?.selectAllChildren(code);
});
for (const button of downloads)
  button.onclick = (): unknown => recipe && saveAs(button.value, recipe, options).catch(showError);
render();
