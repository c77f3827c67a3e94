// What the functions that make something visible show beside their example.
import { createWorld } from '@bw/server-core';
import { generateTerrain, terrainFromGrid } from '@bw/terrain';
import { terrainToPng } from '@bw/terrain/png';
import { drawWorld } from '@bw/viewer';
import * as tiles from '@retro/kafka-maze';
import * as layouts from '@retro/kafka-maze/layouts';
import { encode } from 'fast-png';

const seed = 1;
const size = { width: 49, height: 25, seed };

function address(type: string, bytes: string | Uint8Array): string {
  return `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;
}

const png = (pixels: tiles.Pixels): string => address('png', encode(pixels));

function ofTiles(maze: tiles.GridLike, options?: tiles.SvgOptions): string {
  return address('svg+xml', tiles.mazeToSvg(maze, options));
}

function ofLayout(layout: layouts.Layout, options?: layouts.LayoutSvgOptions): string {
  return address('svg+xml', layouts.layoutToSvg(layouts.carveLayout(layout, { seed }), options));
}

function ofAlgorithm(algorithm: tiles.MazeAlgorithm): string {
  return ofTiles(tiles.generateMaze({ ...size, algorithm }));
}

/** The address of a picture, by the name of the export that made it. */
export function drawPictures(): Readonly<Record<string, string>> {
  const maze = tiles.generateMaze({ ...size, algorithm: tiles.wilson });
  const word = tiles.connectMask(tiles.maskFromWord('HI'));
  const rings = layouts.polarLayout({ rings: 8 });
  const terrain = generateTerrain({ seed });
  return {
    ...Object.fromEntries(
      Object.entries(tiles.MAZE_ALGORITHMS).map(([name, each]) => [name, ofAlgorithm(each)]),
    ),
    growingTreeWith: ofAlgorithm(tiles.growingTreeWith({ newest: 0.5 })),
    generateMaze: ofTiles(tiles.generateMaze(size)),
    generateDungeon: ofTiles(tiles.generateDungeon(size)),
    generateCave: ofTiles(tiles.generateCave(size)),
    endlessWindow: ofTiles(tiles.endlessWindow({ ...size, x: 0, y: 0 })),
    maskFromWord: ofTiles(tiles.generateMaze({ ...word, seed }), { outline: true }),
    solveMaze: ofTiles(maze, { solution: true }),
    placeEnds: ofTiles(tiles.placeEnds(maze, 'longest'), { solution: true }),
    distanceMap: ofTiles(maze, { colorByDistance: true }),
    mazeToSvg: ofTiles(maze, { solution: true, wallThickness: 0.3 }),
    mazeToPixels: png(tiles.mazeToPixels(maze, { cellSize: 8 })),
    tilesetPixels: png(tiles.tilesetPixels()),
    squareLayout: ofLayout(layouts.squareLayout({ columns: 20, rows: 10 })),
    hexLayout: ofLayout(layouts.hexLayout({ columns: 20, rows: 10 })),
    triangleLayout: ofLayout(layouts.triangleLayout({ columns: 30, rows: 10 })),
    polarLayout: ofLayout(rings),
    carveLayout: ofLayout(rings),
    solveLayout: ofLayout(rings, { solution: true }),
    layoutToSvg: ofLayout(rings, { solution: true, colorByDistance: true }),
    generateTerrain: address('png', terrainToPng(terrain)),
    terrainToPng: address('png', terrainToPng(terrain)),
    terrainFromGrid: address('png', terrainToPng(terrainFromGrid(tiles.generateMaze({ seed })))),
    drawWorld: png(drawWorld(createWorld({ terrain }))),
  };
}
