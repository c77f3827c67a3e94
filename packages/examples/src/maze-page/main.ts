import type { Point } from '@retro/kafka-maze';
import {
  carveLayout,
  type LayoutMaze,
  layoutBounds,
  polarLayout,
  roomAt,
  roomToward,
  solveLayout,
} from '@retro/kafka-maze/layouts';
import { draw } from './draw.ts';

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};
/** A quick hand skips rooms, so the pointer may be this many steps ahead of the player. */
const REACH = 3;

const form = document.querySelector('form') as HTMLFormElement;
const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('[role=status]') as HTMLElement;

const layout = polarLayout({ rings: 8 });
let maze: LayoutMaze;
/** The rooms from the start to the player. */
let trail: number[];

const here = (): number => trail[trail.length - 1];

function show(): void {
  draw(canvas, maze, trail);
  const steps = `Steps from the start: ${trail.length - 1}.`;
  status.textContent = here() === maze.exit ? `You have reached the centre! ${steps}` : steps;
}

function start(): void {
  maze = carveLayout(layout, { seed: form.seed.value, ends: 'centre' });
  trail = [maze.start];
  show();
}

function walk(to: number | undefined): void {
  const way = to === undefined ? undefined : solveLayout(maze, { from: here(), to });
  if (!way || way.length - 1 > REACH || here() === maze.exit) return;
  for (const room of way.slice(1)) {
    if (room === trail.at(-2)) trail.pop();
    else trail.push(room);
  }
  show();
}

function follow(event: PointerEvent): void {
  if (event.buttons === 0) return;
  const { x, y, width } = layoutBounds(layout);
  const scale = width / canvas.clientWidth;
  walk(roomAt(layout, { x: x + event.offsetX * scale, y: y + event.offsetY * scale }));
}

canvas.addEventListener('pointerdown', follow);
canvas.addEventListener('pointermove', follow);
document.addEventListener('keydown', (event) => {
  if (!(event.key in ARROWS) || event.target === form.seed) return;
  event.preventDefault();
  walk(roomToward(maze, here(), ARROWS[event.key]));
});
form.addEventListener('input', start);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  canvas.focus();
});
start();
