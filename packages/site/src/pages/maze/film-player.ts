// Plays a film in place of the maze, with the controls under it.

import { grouped } from '@private/checks';
import { createCounter } from '../../shared/count-up.ts';
import { byId, make, onClick } from '../../shared/dom.ts';
import { type Film, Shade } from './film.ts';

const FILM_SECONDS = 15;
const SLOWEST_STEPS_A_SECOND = 20;
const COLOURS: Readonly<Record<number, readonly number[]>> = {
  [Shade.Open]: [0xff, 0xfd, 0xf7, 0xff],
  [Shade.Wall]: [0x1e, 0x27, 0x49, 0xff],
  [Shade.Frontier]: [0x3d, 0x9b, 0xff, 0xff],
  [Shade.Walk]: [0xf2, 0x9e, 0x1f, 0xff],
  [Shade.Searched]: [0xc5, 0xdf, 0xff, 0xff],
  [Shade.Cursor]: [0xd7, 0x36, 0x4a, 0xff],
};

const slider = byId('film-step', HTMLInputElement);
const canvas = make('canvas', { role: 'img', ariaLabel: 'The maze, step by step' });
const counter = createCounter('film-play', 'Play');
let film: Film | undefined;

function goTo(count: number): void {
  if (!film) return;
  const picture = new ImageData(film.width, film.height);
  for (const [cell, shade] of film.frame(count).entries())
    picture.data.set(COLOURS[shade], 4 * cell);
  canvas.getContext('2d')?.putImageData(picture, 0, 0);
  slider.valueAsNumber = count;
  byId('film-count').textContent = `${grouped(count)} of ${grouped(film.length)}`;
}

function play({ length }: Film): void {
  const from = slider.valueAsNumber < length ? slider.valueAsNumber : 0;
  counter.start(from, length, () => Math.max(SLOWEST_STEPS_A_SECOND, length / FILM_SECONDS), goTo);
}

export function startFilm(next: Film): void {
  film = next;
  slider.max = `${next.length}`;
  byId('stage').replaceChildren(Object.assign(canvas, { width: next.width, height: next.height }));
  byId('film').hidden = false;
  byId('film-play').focus();
  goTo(0);
  play(next);
}

export function stopFilm(): void {
  counter.stop();
  film = undefined;
  byId('film').hidden = true;
}

onClick('film-play', () => (counter.isRunning() || !film ? counter.stop() : play(film)));
slider.addEventListener('input', () => {
  counter.stop();
  goTo(slider.valueAsNumber);
});
