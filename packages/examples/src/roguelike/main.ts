// A roguelike in the terminal, with a locked door, sight and monsters: main.ts [SEED]
import { emitKeypressEvents, type Key } from 'node:readline';
import type { Point } from '@retro/kafka-maze';
import { draw, isOver, newGame, playTurn } from './game.ts';

const STEPS: Record<string, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  space: { x: 0, y: 0 },
};

let game = newGame(process.argv[2] ?? '1');

function show(): void {
  console.clear();
  console.log(`${draw(game)}\nArrows move and strike, Space waits, and Q quits.`);
}

emitKeypressEvents(process.stdin);
process.stdin.setRawMode?.(true);
process.stdin.on('keypress', (_: string, { name = '', ctrl }: Key) => {
  if (STEPS[name] && !isOver(game)) {
    game = playTurn(game, STEPS[name]);
    show();
  }
  if (isOver(game) || name === 'q' || (ctrl && name === 'c')) process.stdin.destroy();
});
show();
