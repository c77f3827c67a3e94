import { OPEN, WALL } from '../constants.ts';
import { type Level, readLevel } from '../export/level.ts';
import type { Grid, Point } from '../grid.ts';
import { findWays, waysOf } from './graph.ts';
import { tileGraph } from './neighbours.ts';
import { findRegions } from './regions.ts';

/** A place in a {@link RoomGraph}. A room stands at its centre, and a chamber at its middle cell by rows. */
export interface RoomNode extends Point {
  /**
   * A `'chamber'` is a stretch of floor that is at least two cells wide, and in no room. A
   * `'corridor'` is an end in mid-corridor, or one cell of a ring that has no other node.
   */
  readonly kind: 'room' | 'chamber' | 'junction' | 'dead-end' | 'corridor';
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

/** The floor that is left when all is walled up but the squares of 2 × 2 cells that have no node. */
function wideFloor(grid: Grid, nodeAt: Int32Array): Grid {
  const { width } = grid;
  const cells = new Uint8Array(nodeAt.length).fill(WALL);
  const isFree = (cell: number): boolean => grid.cells[cell] === OPEN && nodeAt[cell] === NO_NODE;
  for (let cell = 0; cell < cells.length - width; cell++) {
    if (cell % width === width - 1 || !isFree(cell)) continue;
    const square = [cell, cell + 1, cell + width, cell + width + 1];
    if (square.every(isFree)) for (const corner of square) cells[corner] = OPEN;
  }
  return { ...grid, cells };
}

/**
 * Gives a level as a graph, for a minimap or a monster's patrol. Its nodes are a dungeon's rooms, a
 * cave's chambers, the junctions, the dead ends and both ends, and its edges are the corridors.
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
  const { grid, start, exit, rooms = [] } = readLevel(maze);
  const { width, cells } = grid;
  const nodeAt = new Int32Array(cells.length).fill(NO_NODE);
  const nodes = rooms.map((room, node): RoomNode => {
    for (let y = room.y; y < room.y + room.height; y++) {
      nodeAt.fill(node, y * width + room.x, y * width + room.x + room.width);
    }
    return { kind: 'room', x: room.x + (room.width >> 1), y: room.y + (room.height >> 1) };
  });
  const graph = tileGraph(grid);
  const { labels, sizes } = findRegions(wideFloor(grid, nodeAt));
  const counted = sizes.map(() => 0);
  nodes.length += sizes.length;
  labels.forEach((chamber, cell) => {
    if (chamber < 0) return;
    nodeAt[cell] = rooms.length + chamber;
    if (counted[chamber]++ === sizes[chamber] >> 1) {
      nodes[nodeAt[cell]] = { kind: 'chamber', ...graph.place(cell) };
    }
  });
  const addNode = (cell: number): number => {
    if (nodeAt[cell] !== NO_NODE) return nodeAt[cell];
    const count = findWays(graph, cell);
    const kind = count > 2 ? 'junction' : count < 2 ? 'dead-end' : 'corridor';
    nodeAt[cell] = nodes.length;
    return nodes.push({ kind, ...graph.place(cell) }) - 1;
  };

  const edges: RoomEdge[] = [];
  const walked = new Uint8Array(cells.length);
  const walkFrom = (first: number): void => {
    const from = nodeAt[first];
    for (const way of waysOf(graph, first).reverse()) {
      let [last, cell] = [first, way];
      if (walked[cell] || nodeAt[cell] === from) continue;
      const between: Point[] = [];
      while (nodeAt[cell] === NO_NODE) {
        walked[cell] = 1;
        between.push(graph.place(cell));
        findWays(graph, cell);
        [last, cell] = [cell, graph.found[0] === last ? graph.found[1] : graph.found[0]];
      }
      edges.push({ from, to: nodeAt[cell], cells: between });
    }
    walked[first] = 1;
  };

  const forEachOpen = (visit: (cell: number) => unknown): void => {
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === OPEN) visit(cell);
  };
  const endNodes = {
    ...(start && { start: addNode(start.y * width + start.x) }),
    ...(exit && { exit: addNode(exit.y * width + exit.x) }),
  };
  forEachOpen((cell) => {
    if (findWays(graph, cell) !== 2) addNode(cell);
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
