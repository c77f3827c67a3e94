// Writes a dungeon with a key in it as a map for the Tiled editor: main.ts [FOLDER] [SEED]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  distanceMap,
  generateDungeon,
  mazeToText,
  mazeToTiled,
  type Point,
  roomGraph,
  tilesetPixels,
} from '@retro/kafka-maze';
import { PNG } from 'pngjs';

const [folder = '.', seed = '1'] = process.argv.slice(2);
const dungeon = generateDungeon({ width: 61, height: 41, seed, deadEnds: 0.05 });

// The key lies in the room that makes the longest detour on the way to the exit.
const distances = [dungeon.start, dungeon.exit].map((from) => distanceMap(dungeon, { from }));
const detour = ({ x, y }: Point): number =>
  distances.reduce((sum, steps) => sum + steps[y * dungeon.width + x], 0);
const [key] = roomGraph(dungeon)
  .nodes.filter(({ kind }) => kind === 'room')
  .sort((a, b) => detour(b) - detour(a));

const map = mazeToTiled(dungeon, { autotile: true });
const size = map.tilewidth;
map.layers[1].objects.push({
  id: map.nextobjectid++,
  name: 'key',
  type: 'key',
  x: key.x * size,
  y: key.y * size,
  width: size,
  height: size,
  rotation: 0,
  visible: true,
});

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'level.tmj'), JSON.stringify(map));
const tileset = Object.assign(new PNG(), tilesetPixels());
writeFileSync(join(folder, map.tilesets[0].image), PNG.sync.write(tileset));

console.log(mazeToText(dungeon, { solution: [key] }));
console.log(
  `${dungeon.rooms.length} rooms; fetching the key and leaving takes ${detour(key)} steps.`,
);
