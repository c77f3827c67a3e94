// Writes the roguelike's level as a map for the Tiled editor: tiled.ts [FOLDER] [SEED]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mazeToText, mazeToTiled, tilesetPixels } from '@retro/kafka-maze';
import { encode } from 'fast-png';
import { makeDungeon } from './game.ts';

const [folder = '.', seed = '1'] = process.argv.slice(2);
const { dungeon, locks } = makeDungeon(seed);

const map = mazeToTiled(dungeon, { autotile: true });
const size = map.tilewidth;
for (const { door, key } of locks) {
  for (const [type, { x, y }] of Object.entries({ lock: door, key })) {
    const place = { x: x * size, y: y * size, width: size, height: size, rotation: 0 };
    map.layers[1].objects.push({
      id: map.nextobjectid++,
      name: type,
      type,
      ...place,
      visible: true,
    });
  }
}

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'level.tmj'), JSON.stringify(map));
writeFileSync(join(folder, map.tilesets[0].image), encode(tilesetPixels()));
console.log(mazeToText(dungeon, { solution: locks.map(({ key }) => key) }));
