import { countUp } from '../../shared/count-up.ts';
import { byId, make, onClick } from '../../shared/dom.ts';
import { grouped } from '../../shared/format.ts';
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

/** Plays a film in place of the maze, with the controls under it. */
export interface Projector {
  start(film: Film): void;
  stop(): void;
}

function paint(canvas: HTMLCanvasElement, shades: Uint8Array): void {
  const picture = new ImageData(canvas.width, canvas.height);
  for (const [cell, shade] of shades.entries()) picture.data.set(COLOURS[shade], 4 * cell);
  canvas.getContext('2d')?.putImageData(picture, 0, 0);
}

export function createProjector(stage: HTMLElement): Projector {
  const slider = byId('film-step', HTMLInputElement);
  const canvas = make('canvas', { role: 'img', ariaLabel: 'The maze, step by step' });
  let film: Film | undefined;
  let stopPlaying: (() => void) | undefined;

  function goTo(count: number): void {
    if (!film) return;
    slider.valueAsNumber = count;
    paint(canvas, film.frame(count));
    byId('film-count', HTMLElement).textContent = `${grouped(count)} of ${grouped(film.length)}`;
  }

  function setPlaying(stop: typeof stopPlaying): void {
    stopPlaying?.();
    stopPlaying = stop;
    byId('film-play', HTMLElement).textContent = stop ? 'Pause' : 'Play';
  }

  function play({ length }: Film): void {
    const from = slider.valueAsNumber < length ? slider.valueAsNumber : 0;
    const rate = (): number => Math.max(SLOWEST_STEPS_A_SECOND, length / FILM_SECONDS);
    setPlaying(
      countUp(from, length, rate, (count) => {
        if (count === length) setPlaying(undefined);
        goTo(count);
      }),
    );
  }

  onClick('film-play', () => (stopPlaying || !film ? setPlaying(undefined) : play(film)));
  slider.addEventListener('input', () => {
    setPlaying(undefined);
    goTo(slider.valueAsNumber);
  });
  return {
    start(next): void {
      film = next;
      slider.max = `${next.length}`;
      stage.replaceChildren(Object.assign(canvas, { width: next.width, height: next.height }));
      byId('film', HTMLElement).hidden = false;
      byId('film-play', HTMLElement).focus();
      goTo(0);
      play(next);
    },
    stop(): void {
      setPlaying(undefined);
      film = undefined;
      byId('film', HTMLElement).hidden = true;
    },
  };
}
