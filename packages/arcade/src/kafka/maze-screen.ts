import { type Kafka, KafkaCell, type KafkaEvent, kafkaGrid } from '@retro/kafka-maze/game';
import {
  CPC,
  drawBanner,
  drawGrid,
  Ink,
  type Screen,
  type Tile,
  WALL,
  writeCentred,
} from '../terminal/screen.ts';
import { TILES } from './tiles.ts';
import type { Words } from './words.ts';

const BANNER_ROW = 9;

const TILE_BY_CELL: Readonly<Partial<Record<number, Tile>>> = {
  [KafkaCell.Wall]: WALL,
  [KafkaCell.Player]: TILES.player,
  [KafkaCell.Exit]: TILES.exit,
  [KafkaCell.Enemy]: TILES.enemy,
  [KafkaCell.Teleporter]: TILES.teleporter,
};

function narrate(event: KafkaEvent | undefined, words: Words): string | undefined {
  if (!event || event.type === 'moved' || event.type === 'free') return undefined;
  if (!('points' in event) || event.points === 0) return words[event.type];
  return `${words[event.type]} ${event.points > 0 ? '+' : ''}${event.points}`;
}

/** The maze, the score, and a line for `notice`, the last event or the keys. */
export function drawMaze(screen: Screen, words: Words, kafka: Kafka, notice?: string): void {
  const { maze, score, goal, mazeNumber, events, status } = kafka;
  drawGrid(screen, maze.width, kafkaGrid(kafka), (cell) => TILE_BY_CELL[cell]);
  const figures = `${words.score} ${score} / ${goal}    ${words.maze} ${mazeNumber}`;
  writeCentred(screen, maze.height, figures, Ink.White);
  const message = notice ?? narrate(events.at(-1), words);
  // A window that is one row short has this line over the bottom wall.
  const row = screen.rows.length < CPC.rows ? maze.height - 1 : maze.height + 1;
  if (status === 'free') drawBanner(screen, BANNER_ROW, words.free);
  else writeCentred(screen, row, ` ${message ?? words.help} `, message ? Ink.Yellow : Ink.Cyan);
}
