import { MAZE_ALGORITHMS, type MazeAlgorithmName } from '@retro/kafka-maze';
import { type Paint, planLesson, type Stroke } from './lesson.ts';

const SIZE = { width: 31, height: 19 };
const STEP_MS = 25;
const COLORS: Record<Paint, string> = {
  wall: '#1e2749',
  floor: '#fffdf7',
  frontier: '#4aa3df',
  walk: '#c264d6',
  cursor: '#d7364a',
  searched: '#d3e6f5',
  path: '#f29e1f',
};

const form = document.querySelector('form') as HTMLFormElement;
const caption = document.querySelector('p') as HTMLElement;
const canvas = Object.assign(document.querySelector('canvas') as HTMLCanvasElement, SIZE);
const context = canvas.getContext('2d') as CanvasRenderingContext2D;
const slider: HTMLInputElement = form.time;
let lesson: ReturnType<typeof planLesson>;

function paint({ x, y, paint }: Stroke): void {
  context.fillStyle = COLORS[paint];
  context.fillRect(x, y, 1, 1);
}

function draw(): void {
  const shown = lesson.strokes.slice(0, slider.valueAsNumber);
  const last = shown.at(-1) ?? lesson.board[0];
  for (const stroke of [...lesson.board, ...shown]) if (stroke.paint !== 'cursor') paint(stroke);
  paint(last);
  caption.textContent = `Step ${shown.length} of ${lesson.strokes.length}. ${last.caption}`;
}

function restart(): void {
  const algorithm = MAZE_ALGORITHMS[form.algorithm.value as MazeAlgorithmName];
  lesson = planLesson({ ...SIZE, seed: 1, algorithm });
  slider.max = `${lesson.strokes.length}`;
  slider.valueAsNumber = 0;
  draw();
}

for (const name of Object.keys(MAZE_ALGORITHMS)) form.algorithm.add(new Option(name));
form.algorithm.value = 'wilson';
form.playing.checked = !matchMedia('(prefers-reduced-motion)').matches;
form.algorithm.addEventListener('input', restart);
slider.addEventListener('input', draw);
setInterval(() => {
  if (!form.playing.checked || slider.value === slider.max) return;
  slider.stepUp();
  draw();
}, STEP_MS);
restart();
