import { checkBoolean, checkString } from '@private/checks';
import { OPEN } from '../constants.ts';
import type { Point } from '../grid.ts';
import { autotileMasks } from './autotile.ts';
import { type Level, type Places, readLevel } from './level.ts';
import type { TiledMap, TiledObject } from './tiled-map.ts';
import { readTileSize, TILE_COUNT, Tile, type TilesetOptions } from './tileset.ts';

/** The options of {@link mazeToTiled}. */
export interface TiledOptions extends TilesetOptions {
  /** The tileset's file, relative to the map. Default: `'maze-tiles-16.png'`, with the tile size. */
  readonly image?: string;
  /** Gives each wall the tile that fits its neighbours, instead of the plain one. Default: `false`. */
  readonly autotile?: boolean;
}

/** Tiled counts a map's tiles from 1, and keeps 0 for none. */
const FIRST_GID = 1;
const LAYER = { x: 0, y: 0, opacity: 1, visible: true } as const;

function tileset(image: string, size: number): TiledMap['tilesets'][number] {
  const walls = Array.from({ length: TILE_COUNT }, (_, id) => id).filter(
    (id) => id === Tile.Wall || id >= Tile.Edged,
  );
  return {
    firstgid: FIRST_GID,
    name: 'maze',
    image,
    imagewidth: TILE_COUNT * size,
    imageheight: size,
    tilewidth: size,
    tileheight: size,
    tilecount: TILE_COUNT,
    columns: TILE_COUNT,
    margin: 0,
    spacing: 0,
    tiles: walls.map((id) => ({
      id,
      properties: [{ name: 'collides', type: 'bool', value: true }],
    })),
  };
}

function objectsOf({ start, exit, rooms = [], doors = [] }: Places, size: number): TiledObject[] {
  // Tiled holds an object that shows a tile by its bottom left corner.
  const mark = (type: string, tile: number, at?: Point) =>
    at ? [{ type, gid: FIRST_GID + tile, x: at.x, y: at.y + 1, width: 1, height: 1 }] : [];
  const placed = [
    ...rooms.map((room) => ({ type: 'room', ...room })),
    ...mark('start', Tile.Start, start),
    ...mark('exit', Tile.Exit, exit),
    ...doors.flatMap((door) => mark('door', Tile.Door, door)),
  ];
  return placed.map((object, i) => ({
    ...object,
    id: i + 1,
    name: object.type,
    x: object.x * size,
    y: object.y * size,
    width: object.width * size,
    height: object.height * size,
    rotation: 0,
    visible: true,
  }));
}

/**
 * Gives a level as a map of the Tiled editor, ready for `JSON.stringify`. Its first layer holds the
 * cells, with 1 for floor and 2 for a wall. Its second holds the rooms, the start, the exit and
 * the doors as objects. {@link tilesetPixels} paints its tileset. The level has at most 4,194,304 cells.
 *
 * @group Export to an engine
 * @throws RangeError or TypeError for a bad level or option, or a level that is too large.
 * @example
 * ```ts
 * import { generateDungeon, mazeToTiled } from '@retro/kafka-maze';
 *
 * const map = mazeToTiled(generateDungeon({ seed: 1 }), { autotile: true });
 * console.log(map.tilesets[0].image, JSON.stringify(map).length);
 * ```
 */
export function mazeToTiled(maze: Level, options: TiledOptions = {}): TiledMap {
  const { grid, ...places } = readLevel(maze);
  const size = readTileSize(options);
  const { image = `maze-tiles-${size}.png`, autotile = false } = options;
  checkString('image', image);
  const { width, height, cells } = grid;
  const masks = checkBoolean('autotile', autotile) && autotileMasks(grid, { wallsBeyond: true });
  const wallTile = (cell: number): number => (masks ? Tile.Edged + masks[cell] : Tile.Wall);
  const data = Array.from(
    cells,
    (value, cell) => FIRST_GID + (value === OPEN ? Tile.Floor : wallTile(cell)),
  );
  const objects = objectsOf(places, size);
  return {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: size,
    tileheight: size,
    nextlayerid: 3,
    nextobjectid: objects.length + 1,
    layers: [
      { ...LAYER, id: 1, type: 'tilelayer', name: 'cells', width, height, data },
      { ...LAYER, id: 2, type: 'objectgroup', name: 'places', draworder: 'index', objects },
    ],
    tilesets: [tileset(image, size)],
  };
}
