import { emitKeypressEvents, type Key } from 'node:readline';
import { suggestBoaMove } from '@retro/boa';
import { draw } from './draw.ts';
import { begin, move, undo } from './timeline.ts';

const [seed = 'Kafka'] = process.argv.slice(2);
let timeline = begin(seed);

function show(): void {
  console.clear();
  console.log(draw(timeline.boa));
  console.log('Arrows move, Space takes advice, U undoes, Q quits.');
}

function press({ name, ctrl }: Key): void {
  if (name === 'q' || (ctrl && name === 'c')) process.exit();
  if (name === 'up' || name === 'down' || name === 'left' || name === 'right') {
    timeline = move(timeline, name);
  }
  if (name === 'space') timeline = move(timeline, suggestBoaMove(timeline.boa));
  if (name === 'u') timeline = undo(timeline);
  show();
}

emitKeypressEvents(process.stdin);
if (process.stdin.isTTY) process.stdin.setRawMode(true);
process.stdin.on('keypress', (_text, key: Key) => press(key));
show();
