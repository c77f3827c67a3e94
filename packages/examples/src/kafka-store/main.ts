import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { emitKeypressEvents, type Key } from 'node:readline';
import {
  createKafka,
  type Kafka,
  kafkaActionForKey,
  kafkaFromJson,
  kafkaGrid,
} from '@retro/kafka-maze/game';
import { createStore, played, undone } from './store.ts';

/** In the order of `KafkaCell`. */
const GLYPHS = ['  ', '██', '@@', '>>', '##', '▒▒', '  '];

const [file = 'kafka-save.json'] = process.argv.slice(2);

function load(): Kafka {
  if (!existsSync(file)) return createKafka({ seed: 1 });
  const result = kafkaFromJson(readFileSync(file, 'utf8'));
  if (result.ok) return result.kafka;
  // Starting afresh would write over it.
  console.error(`${file}: ${result.message}`);
  return process.exit(1);
}

// In a page, this would be localStorage.setItem.
const store = createStore(load(), (json) => {
  writeFileSync(`${file}.new`, json);
  renameSync(`${file}.new`, file);
});

function show(): void {
  const { kafka } = store.getState();
  const { width, height } = kafka.maze;
  const glyphs = Array.from(kafkaGrid(kafka), (cell) => GLYPHS[cell]);
  console.clear();
  for (let y = 0; y < height; y++) console.log(glyphs.slice(y * width, (y + 1) * width).join(''));
  console.log(
    `Score ${kafka.score}, maze ${kafka.mazeNumber}. Arrows move, R renounces, D destroys, U undoes, Q quits.`,
  );
}

function press({ name = '', ctrl }: Key): void {
  if (name === 'q' || (ctrl && name === 'c')) process.exit();
  const action = kafkaActionForKey(name) ?? kafkaActionForKey(`Arrow${name}`);
  if (action) store.dispatch(played(action));
  if (name === 'u') store.dispatch(undone());
}

store.subscribe(show);
emitKeypressEvents(process.stdin);
if (process.stdin.isTTY) process.stdin.setRawMode(true);
process.stdin.on('keypress', (_text, key: Key) => press(key));
show();
