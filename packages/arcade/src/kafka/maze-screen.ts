import type { Kafka, KafkaEvent, Point } from '@retro/kafka-maze/game';
import {
  CPC,
  drawBanner,
  drawTile,
  Ink,
  type Screen,
  type Tile,
  WALL,
  writeCentred,
} from '../terminal/screen.ts';
import { TILES } from './tiles.ts';
import type { Words } from './words.ts';

const BANNER_ROW = 9;

function narrate(event: KafkaEvent | undefined, words: Words): string | undefined {
  if (!event || event.type === 'moved' || event.type === 'free') return undefined;
  if (!('points' in event) || event.points === 0) return words[event.type];
  return `${words[event.type]} ${event.points > 0 ? '+' : ''}${event.points}`;
}

function drawBoard(screen: Screen, { maze, teleporters, enemies, player }: Kafka): void {
  const draw = ({ x, y }: Point, tile: Tile): void => drawTile(screen, maze.width, x, y, tile);
  maze.cells.forEach((isWall, i) => {
    if (isWall) draw({ x: i % maze.width, y: Math.floor(i / maze.width) }, WALL);
  });
  draw(maze.exit, TILES.exit);
  for (const teleporter of teleporters) if (teleporter.marked) draw(teleporter, TILES.teleporter);
  for (const enemy of enemies) draw(enemy, TILES.enemy);
  draw(player, TILES.player);
}

/** The maze, the score, and a line for `notice`, the last event or the keys. */
export function drawMaze(screen: Screen, words: Words, kafka: Kafka, notice?: string): void {
  const { maze, score, goal, mazeNumber, events, status } = kafka;
  drawBoard(screen, kafka);
  writeCentred(
    screen,
    maze.height,
    `${words.score} ${score} / ${goal}    ${words.maze} ${mazeNumber}`,
    Ink.White,
  );
  const message = notice ?? narrate(events.at(-1), words);
  // A window that is one row short has this line over the bottom wall.
  const row = screen.rows.length < CPC.rows ? maze.height - 1 : maze.height + 1;
  if (status === 'free') drawBanner(screen, BANNER_ROW, words.free);
  else writeCentred(screen, row, ` ${message ?? words.help} `, message ? Ink.Yellow : Ink.Cyan);
}
