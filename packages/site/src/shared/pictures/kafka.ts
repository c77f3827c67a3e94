import type { Kafka } from '@retro/kafka-maze/game';
import { cutSheet } from '../glyphs.ts';
import { clearFor, drawWalls, INK, stamp } from './tiles.ts';

export const KAFKA_SPRITES = cutSheet(
  ['player', 'enemy', 'teleporter', 'exit', 'blast'],
  `
  ...WW... .PP..PP. C.C.C.C. ...G.... O..R..O.
  ..WWWW.. .PP..PP. .C.C.C.C ...GG... .O.O.O..
  ...YY... PPPPPPPP C.C.C.C. GGGGGG.. ..YYY...
  .YYYYYY. .PP..PP. .C.C.C.C GGGGGGG. ROYWYOR.
  Y.YYYY.Y .PP..PP. C.C.C.C. GGGGGGG. ..YYY...
  ..YYYY.. PPPPPPPP .C.C.C.C GGGGGG.. .O.O.O..
  ..Y..Y.. .PP..PP. C.C.C.C. ...GG... O..R..O.
  .YY..YY. .PP..PP. .C.C.C.C ...G.... ........`,
);

export function drawKafka(canvas: HTMLCanvasElement, kafka: Kafka): void {
  const { maze, teleporters, enemies, player, events } = kafka;
  const pen = clearFor(canvas, maze);
  drawWalls(pen, maze, INK.s, INK.B);
  stamp(pen, KAFKA_SPRITES.exit, maze.exit);
  for (const event of events) {
    if (event.type !== 'destroyed') continue;
    for (const cell of event.cells) stamp(pen, KAFKA_SPRITES.blast, cell);
  }
  for (const teleporter of teleporters) {
    if (teleporter.marked) stamp(pen, KAFKA_SPRITES.teleporter, teleporter);
  }
  for (const enemy of enemies) stamp(pen, KAFKA_SPRITES.enemy, enemy);
  stamp(pen, KAFKA_SPRITES.player, player);
}
