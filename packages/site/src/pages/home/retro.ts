// Each of these gives a function that moves its demonstration on by a frame, and draws it.
import { createBoa, restartBoa, stepBoa, suggestBoaMove } from '@retro/boa';
import {
  backtracker,
  endlessWindow,
  generateMaze,
  prim,
  recursiveDivision,
  solveMaze,
  wilson,
} from '@retro/kafka-maze';
import { createKafka, stepKafka, suggestKafkaMove } from '@retro/kafka-maze/game';
import { drawBoa } from '../../shared/pictures/boa.ts';
import { drawKafka } from '../../shared/pictures/kafka.ts';
import { clearFor, drawWalls, INK, TILE } from '../../shared/pictures/tiles.ts';

type Demonstration = (canvas: HTMLCanvasElement) => void;

const ALGORITHMS = [wilson, backtracker, recursiveDivision, prim];
const FRAMES_TO_ADMIRE = 30;
const BOA_HEAD_START = 150;
const BACKDROP = { width: 120, height: 44 };

export function solveMazes(): Demonstration {
  let seed = 0;
  let frame = FRAMES_TO_ADMIRE;
  return (canvas) => {
    const maze = generateMaze({ seed, algorithm: ALGORITHMS[seed % ALGORITHMS.length] });
    const path = solveMaze(maze) ?? [];
    const pen = clearFor(canvas, maze);
    drawWalls(pen, maze, INK.Y, INK.Y);
    pen.beginPath();
    for (const { x, y } of path.slice(0, ++frame)) pen.lineTo((x + 0.5) * TILE, (y + 0.5) * TILE);
    Object.assign(pen, { strokeStyle: INK.C, lineWidth: TILE / 2, lineCap: 'square' }).stroke();
    if (frame > path.length + FRAMES_TO_ADMIRE) [seed, frame] = [seed + 1, 0];
  };
}

export function playKafka(): Demonstration {
  let seed = 1;
  let kafka = createKafka({ seed });
  return (canvas) => {
    drawKafka(canvas, kafka);
    kafka =
      kafka.status === 'free'
        ? createKafka({ seed: ++seed })
        : stepKafka(kafka, suggestKafkaMove(kafka));
  };
}

export function playBoa(): Demonstration {
  const { width, height } = generateMaze();
  let boa = createBoa({ seed: 1, width, height });
  for (let tick = 0; tick < BOA_HEAD_START; tick++) boa = stepBoa(boa, suggestBoaMove(boa));
  return (canvas) => {
    drawBoa(canvas, boa, 'mouse');
    boa = boa.status === 'playing' ? boa : restartBoa(boa);
    boa = stepBoa(boa, suggestBoaMove(boa));
  };
}

export function drawBackdrop(canvas: HTMLCanvasElement): void {
  drawWalls(
    clearFor(canvas, BACKDROP),
    endlessWindow({ ...BACKDROP, wallChance: 0.45 }),
    INK.B,
    INK.b,
  );
}
