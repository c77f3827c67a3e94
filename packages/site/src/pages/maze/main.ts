import './maze.css';
import { type Grid, mazeStats } from '@retro/kafka-maze';
import { byId, download, make, onClick, showNotice } from '../../shared/dom.ts';
import { bindForm, fillForm, freshSeed } from '../../shared/form.ts';
import { readUrl, writeUrl } from '../../shared/url-state.ts';
import { colourCode } from './colour-code.ts';
import { enablePanning } from './drag.ts';
import { FIELDS, FURTHEST, type Options } from './options.ts';
import { makeRecipe, type Recipe } from './recipe.ts';

const form = byId('options', HTMLFormElement);
const stage = byId('stage', HTMLElement);
const code = byId('code', HTMLElement);
const options = readUrl(FIELDS);
let recipe: Recipe | undefined;

function listFigures(grid: Grid): HTMLElement[] {
  const { solutionLength, deadEnds, junctions, loops, regions } = mazeStats(grid);
  const steps = options.kind === 'bounded' && { 'Steps out': solutionLength ?? 'no way' };
  const figures = {
    ...steps,
    'Dead ends': deadEnds,
    Junctions: junctions,
    Loops: loops,
    Regions: regions,
  };
  return Object.entries(figures).map(([name, value]) =>
    make('div', {}, make('dt', {}, name), make('dd', {}, value.toLocaleString('en'))),
  );
}

function showRelevantControls(): void {
  const isEndless = options.kind === 'endless';
  const facts = [options.kind, isEndless ? 'threeRules' : options.algorithm];
  for (const element of document.querySelectorAll<HTMLElement>('[data-when]')) {
    element.hidden = !element.dataset.when
      ?.split(' ')
      .every((fact) => facts.some((it) => it === fact));
  }
  byId('wall-chance', HTMLElement).textContent = `${options.wallChance}`;
  byId('braid', HTMLElement).textContent = `${options.braid}`;
  stage.classList.toggle('endless', isEndless);
  stage.tabIndex = isEndless ? 0 : -1;
  stage.dataset.colours = options.colours;
}

function render(): void {
  showRelevantControls();
  try {
    recipe = makeRecipe(options);
    stage.replaceChildren(
      new DOMParser().parseFromString(recipe.svg, 'image/svg+xml').documentElement,
    );
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    recipe = undefined;
    const advice = `No maze fits: the ${error.message}. Try a larger size or another shape.`;
    stage.replaceChildren(make('p', { className: 'notice', role: 'alert' }, advice));
  }
  code.replaceChildren(...colourCode(recipe?.code ?? ''));
  byId('figures', HTMLElement).replaceChildren(...(recipe ? listFigures(recipe.grid) : []));
  byId('results', HTMLElement).hidden = !recipe;
  byId('copy', HTMLElement).textContent = 'Copy the code';
}

function update(): void {
  showNotice();
  render();
  writeUrl(FIELDS, options);
}

function change(changes: Partial<Options>): void {
  fillForm(form, Object.assign(options, changes));
  update();
}

async function copyCode(): Promise<void> {
  const button = byId('copy', HTMLElement);
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = 'Copied';
  } catch {
    getSelection()?.selectAllChildren(code);
    button.textContent = 'Selected: copy it';
  }
}

const clamp = (coordinate: number): number => Math.max(-FURTHEST, Math.min(FURTHEST, coordinate));

bindForm(form, FIELDS, options, update);
enablePanning(stage, {
  cellSize: () =>
    options.kind === 'endless' ? stage.querySelector('svg')?.getScreenCTM()?.a : undefined,
  move: (columns, rows) => change({ x: clamp(options.x + columns), y: clamp(options.y + rows) }),
});
onClick('shuffle', () => change({ seed: freshSeed() }));
onClick('copy', copyCode);
onClick('download', () =>
  download('maze.svg', new Blob([recipe?.svg ?? ''], { type: 'image/svg+xml' })),
);
render();
