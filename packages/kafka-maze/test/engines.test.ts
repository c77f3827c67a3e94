import {
  autotileMasks,
  endlessWindow,
  generateCave,
  generateDungeon,
  generateMaze,
  mazeStats,
  mazeToTiled,
  roomGraph,
  tilesetPixels,
  wallRects,
  wallSegments,
} from '@retro/kafka-maze';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, beside, drawn, points, scribbles } from './helpers.ts';

const walls = (grid) => points(grid).filter(({ x, y }) => at(grid, x, y));

test('autotile masks name the walls round each wall, clockwise from the top', () => {
  const grid = drawn('##.', '###', '.#.');
  expect([...autotileMasks(grid)]).toEqual([6, 12, -1, 3, 15, 8, -1, 1, -1]);
  expect(autotileMasks(grid, { neighbours: 8 })[4]).toBe(1 + 4 + 16 + 64 + 128);
  expect(autotileMasks(grid, { wallsBeyond: true })[7]).toBe(1 + 4);
  expect(autotileMasks({ ...grid, wrap: true })[5]).toBe(2 + 8);
});

test('with 8 neighbours there are 47 masks', () => {
  const masks = Array.from({ length: 512 }, (_, bits) => {
    const cells = Array.from({ length: 9 }, (_, cell) => ((bits | 16) >> cell) & 1);
    return autotileMasks({ width: 3, height: 3, cells }, { neighbours: 8 })[4];
  });
  expect(new Set(masks).size).toBe(47);
});

test('rectangles cover each wall once', () => {
  fc.assert(
    fc.property(scribbles, (grid) => {
      const covered = wallRects(grid).flatMap((rect) =>
        points(rect).map(({ x, y }) => ({ x: x + rect.x, y: y + rect.y })),
      );
      expect(covered.sort((a, b) => a.y - b.y || a.x - b.x)).toEqual(walls(grid));
    }),
  );
  expect(wallRects(drawn('###.', '###.'))).toEqual([{ x: 0, y: 0, width: 3, height: 2 }]);
});

test('segments go clockwise round the walls, and none goes on where another ends', () => {
  fc.assert(
    fc.property(scribbles, (maze) => {
      const grid = { ...maze, wrap: false };
      const segments = wallSegments(grid);
      const area = segments.reduce((sum, { x1, y1, x2, y2 }) => sum + (x1 * y2 - x2 * y1) / 2, 0);
      expect(area).toBe(walls(grid).length);
      const heading = ({ x1, y1, x2, y2 }) => `${Math.sign(x2 - x1)} ${Math.sign(y2 - y1)}`;
      const starts = new Set(segments.map((one) => `${one.x1} ${one.y1} ${heading(one)}`));
      expect(segments.filter((one) => starts.has(`${one.x2} ${one.y2} ${heading(one)}`))).toEqual(
        [],
      );
    }),
  );
});

test("with no wide floor, a grid's graph has its regions, its loops and all its cells", () => {
  fc.assert(
    fc.property(scribbles, ({ start: _start, exit: _exit, ...scribble }) => {
      const cells = points(scribble).map(({ x, y }) => ((x | y) & 1 ? at(scribble, x, y) : 1));
      const grid = { ...scribble, cells };
      const { nodes, edges } = roomGraph(grid);
      const { regions, loops, openCells, junctions } = mazeStats(grid);
      expect(edges.length - nodes.length + regions).toBe(loops);
      expect(nodes.length + edges.flatMap((edge) => edge.cells).length).toBe(openCells);
      expect(nodes.filter(({ kind }) => kind === 'junction')).toHaveLength(junctions);
      for (const { from, to, cells } of edges) {
        const way = [nodes[from], ...cells, nodes[to]].map(({ x, y }) => ({ x, y }));
        for (let i = 1; i < way.length; i++)
          expect(beside(grid, way[i - 1])).toContainEqual(way[i]);
      }
    }),
    { numRuns: 50 },
  );
  expect(roomGraph({ width: 3, height: 3, cells: [0, 0, 0, 0, 1, 0, 0, 0, 0] })).toMatchObject({
    nodes: [{ kind: 'corridor' }],
    edges: [{ from: 0, to: 0, cells: { length: 7 } }],
  });
});

test("a dungeon's rooms are its first nodes, joined through its doors", () => {
  const dungeon = generateDungeon({ width: 61, height: 41, extraDoors: 0 });
  const { nodes, edges, start, exit } = roomGraph(dungeon);
  const isRoom = (node) => node < dungeon.rooms.length;
  expect(nodes.map(({ kind }) => kind === 'room')).toEqual(nodes.map((_, node) => isRoom(node)));
  expect([nodes[start], nodes[exit]]).toMatchObject([dungeon.start, dungeon.exit]);
  expect(edges).toHaveLength(nodes.length - 1);
  const doors = edges.flatMap(({ from, to, cells }) => [
    isRoom(from) && cells[0],
    isRoom(to) && cells.at(-1),
  ]);
  const names = (list) => new Set(list.filter(Boolean).map(({ x, y }) => `${x} ${y}`));
  expect(names(doors)).toEqual(names(dungeon.doors));
});

test('a Tiled map holds the cells, then the places, and names the tileset that is painted', () => {
  const dungeon = generateDungeon();
  const map = mazeToTiled(dungeon, { tileSize: 8 });
  const [cells, places] = map.layers;
  expect(JSON.parse(JSON.stringify(map))).toEqual(map);
  expect(cells.data).toEqual([...dungeon.cells].map((cell) => cell + 1));
  expect(places.objects).toHaveLength(2 + dungeon.doors.length + dungeon.rooms.length);
  expect(places.objects[dungeon.rooms.length]).toMatchObject({
    type: 'start',
    x: 8 * dungeon.start.x,
    y: 8 * dungeon.start.y + 8,
  });
  const { width, height } = tilesetPixels({ tileSize: 8 });
  expect(map.tilesets).toMatchObject([
    { image: 'maze-tiles-8.png', imagewidth: width, imageheight: height },
  ]);
  expect(mazeToTiled(endlessWindow()).layers[1].objects).toEqual([]);
});

test('with autotile, walls alone collide', () => {
  const maze = generateMaze();
  const { layers, tilesets } = mazeToTiled(maze, { autotile: true });
  const colliding = tilesets[0].tiles.map(({ id }) => id + 1);
  expect(layers[0].data.map((gid) => +colliding.includes(gid))).toEqual([...maze.cells]);
  expect(new Set(layers[0].data).size).toBe(17);
});

test.each([mazeToTiled, roomGraph, wallRects, wallSegments])('%o has a limit', (convert) => {
  const grid = { width: 2049, height: 2048, cells: new Uint8Array(2049 * 2048) };
  expect(() => convert(grid)).toThrow('at most 4194304');
});

test("a cave's graph is chambers and the passages between them", () => {
  const rows = ['#########', '#S ###  #', '#       #', '## ### E#', '#########'];
  expect(roomGraph(drawn(...rows))).toMatchObject({
    nodes: [{ kind: 'chamber' }, { kind: 'chamber' }, { kind: 'dead-end', x: 2, y: 3 }],
    edges: [{ cells: { length: 0 } }, { from: 0, to: 1, cells: { length: 3 } }],
    start: 0,
    exit: 1,
  });
  const cave = generateCave({ width: 101, height: 101 });
  expect(roomGraph(cave).nodes.length).toBeLessThan(mazeStats(cave).openCells / 20);
});
