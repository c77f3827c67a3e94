import { OPEN, SIDE_COUNT } from '../constants.ts';
import { type Level, readLevel } from '../export/level.ts';
import { type Point, pointAt } from '../grid.ts';
import { openNeighbours } from './neighbours.ts';

/** A place in a {@link RoomGraph}. A room stands at its centre. */
export interface RoomNode extends Point {
  /** A `'corridor'` is an end in mid-corridor, or one cell of a ring that has no other node. */
  readonly kind: 'room' | 'junction' | 'dead-end' | 'corridor';
}

/** A corridor between two nodes, which can be walked both ways. */
export interface RoomEdge {
  readonly from: number;
  readonly to: number;
  /** The cells between the two, in order. Beside a dungeon's room, the nearest is its door. */
  readonly cells: readonly Point[];
}

/** The result of {@link roomGraph}. */
export interface RoomGraph {
  /** A dungeon's rooms come first, so that room 3 is node 3. */
  readonly nodes: readonly RoomNode[];
  readonly edges: readonly RoomEdge[];
  /** The node that holds the start, if there is one. */
  readonly start?: number;
  /** The node that holds the exit, if there is one. */
  readonly exit?: number;
}

const NO_NODE = -1;

/**
 * Gives a level as a graph, for placing locks and keys, or for a monster's patrol. Its nodes are a
 * dungeon's rooms, the junctions, the dead ends and both ends, and its edges are the corridors.
 * The level has at most 4,194,304 cells.
 *
 * @group Export to an engine
 * @throws RangeError or TypeError for a bad level, or one that is too large.
 * @example
 * ```ts
 * import { generateDungeon, roomGraph } from '@retro/kafka-maze';
 *
 * const dungeon = generateDungeon({ seed: 1 });
 * const { edges } = roomGraph(dungeon);
 * const waysOut = dungeon.rooms.map((_, room) => edges.filter((e) => e.from === room || e.to === room));
 * console.log(waysOut.map((ways) => ways.length));
 * ```
 */
export function roomGraph(maze: Level): RoomGraph {
  const { grid, ends, rooms } = readLevel(maze);
  const { width, cells } = grid;
  const nodeAt = new Int32Array(cells.length).fill(NO_NODE);
  const nodes = rooms.map((room, node): RoomNode => {
    for (let y = room.y; y < room.y + room.height; y++) {
      nodeAt.fill(node, y * width + room.x, y * width + room.x + room.width);
    }
    return { kind: 'room', x: room.x + (room.width >> 1), y: room.y + (room.height >> 1) };
  });
  const [ways, found] = [new Int32Array(SIDE_COUNT), new Int32Array(SIDE_COUNT)];
  const addNode = (cell: number): number => {
    if (nodeAt[cell] !== NO_NODE) return nodeAt[cell];
    const count = openNeighbours(grid, cell, found);
    const kind = count > 2 ? 'junction' : count < 2 ? 'dead-end' : 'corridor';
    nodeAt[cell] = nodes.length;
    return nodes.push({ kind, ...pointAt(grid, cell) }) - 1;
  };

  const edges: RoomEdge[] = [];
  const walked = new Uint8Array(cells.length);
  const walkFrom = (first: number): void => {
    const from = nodeAt[first];
    for (let way = openNeighbours(grid, first, ways) - 1; way >= 0; way--) {
      let [last, cell] = [first, ways[way]];
      if (walked[cell] || nodeAt[cell] === from) continue;
      const between: Point[] = [];
      while (nodeAt[cell] === NO_NODE) {
        walked[cell] = 1;
        between.push(pointAt(grid, cell));
        openNeighbours(grid, cell, found);
        [last, cell] = [cell, found[0] === last ? found[1] : found[0]];
      }
      edges.push({ from, to: nodeAt[cell], cells: between });
    }
    walked[first] = 1;
  };

  const forEachOpen = (visit: (cell: number) => unknown): void => {
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === OPEN) visit(cell);
  };
  const endNodes = Object.fromEntries(ends.map(({ name, cell }) => [name, addNode(cell)]));
  forEachOpen((cell) => {
    if (openNeighbours(grid, cell, found) !== 2) addNode(cell);
  });
  forEachOpen((cell) => {
    if (nodeAt[cell] !== NO_NODE) walkFrom(cell);
  });
  forEachOpen((cell) => {
    if (walked[cell]) return;
    addNode(cell);
    walkFrom(cell);
  });
  return { nodes, edges, ...endNodes };
}
