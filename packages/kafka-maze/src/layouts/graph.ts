import {
  checkArray,
  checkInteger,
  checkList,
  checkObject,
  isIntegerIn,
  throwBadArgument,
} from '@private/checks';
import { NO_ROOM } from '../constants.ts';
import type { Point } from '../grid.ts';
import { checkPlace, checkRoom, type Layout, type Links, MAX_ROOMS, MAX_SIDES } from './layout.ts';
import { makeLayout } from './outline.ts';
import { labelPieces } from './pieces.ts';
import { planGraph, scatter } from './shapes/scatter.ts';

const MAX_EDGES = 16_777_216;

/** The options of {@link graphLayout}. */
export interface GraphLayoutOptions {
  /** How many there are, from 1 to 4,194,304. */
  readonly rooms: number;
  /** The pairs of rooms that a passage may join. A pair given twice, either way round, counts once. */
  readonly edges: readonly (readonly number[])[];
  /** Where to draw each room, in any unit, with y down. Default: round a circle. */
  readonly points?: readonly Point[];
}

function checkEdge(edge: readonly number[], index: number, rooms: number): void {
  const isPair = Array.isArray(edge) && edge.length === 2 && edge[0] !== edge[1];
  if (isPair && isIntegerIn(edge[0], 0, rooms - 1) && isIntegerIn(edge[1], 0, rooms - 1)) return;
  const name = `edges[${index}]`;
  for (const end of [0, 1]) checkRoom(`${name}[${end}]`, checkArray(name, edge)[end], { rooms });
  throwBadArgument(RangeError, name, 'a pair of different rooms', edge.join());
}

function linkEdges(rooms: number, edges: GraphLayoutOptions['edges']): Links {
  const starts = new Int32Array(rooms + 1);
  for (let index = 0; index < edges.length; index++) {
    checkEdge(edges[index], index, rooms);
    starts[edges[index][0] + 1]++;
    starts[edges[index][1] + 1]++;
  }
  for (let room = 0; room < rooms; room++) starts[room + 1] += starts[room];
  const links = new Int32Array(starts[rooms]);
  const doors = new Int32Array(links.length);
  const free = starts.slice();
  edges.forEach((edge, index) => {
    for (let end = 0; end < 2; end++) {
      links[free[edge[end]]] = edge[1 - end];
      doors[free[edge[end]]++] = index + 1;
    }
  });
  return dropRepeats({ starts, links, doors, doorCount: edges.length + 1 });
}

/** Keeps the first of each room's links to another, which is the same edge from both its ends. */
function dropRepeats({ starts, links, doors, doorCount }: Links): Links {
  const rooms = starts.length - 1;
  const lastLinkedFrom = new Int32Array(rooms).fill(NO_ROOM);
  let kept = 0;
  for (let room = 0, slot = 0; room < rooms; room++) {
    for (; slot < starts[room + 1]; slot++) {
      if (lastLinkedFrom[links[slot]] === room) continue;
      lastLinkedFrom[links[slot]] = room;
      links[kept] = links[slot];
      doors[kept++] = doors[slot];
    }
    starts[room + 1] = kept;
    const sides = kept - starts[room];
    if (sides > MAX_SIDES)
      throwBadArgument(RangeError, `the edges of room ${room}`, `at most ${MAX_SIDES}`, sides);
  }
  return { starts, links: links.slice(0, kept), doors: doors.slice(0, kept), doorCount };
}

function readPoints(points: readonly Point[], rooms: number): Point[] {
  checkInteger('points.length', checkArray('points', points).length, rooms, rooms);
  return checkList('points', points, checkPlace);
}

/**
 * Lays out rooms of your own, such as the cells of a Voronoi diagram or the faces of a solid.
 *
 * @group Lay out rooms
 * @throws RangeError or TypeError for a bad option, past 16,777,216 edges, or 4,096 at one room.
 * @example
 * ```ts
 * import { carveLayout, graphLayout, passagesOf } from '@retro/kafka-maze/layouts';
 *
 * const ring = graphLayout({ rooms: 4, edges: [[0, 1], [1, 2], [2, 3], [3, 0]] });
 * console.log(passagesOf(carveLayout(ring, { seed: 1 }))); // three of the four edges
 * ```
 */
export function graphLayout(options: GraphLayoutOptions): Layout {
  const { rooms, edges, points } = checkObject('options', options);
  checkInteger('rooms', rooms, 1, MAX_ROOMS);
  checkInteger('edges.length', checkArray('edges', edges).length, 0, MAX_EDGES);
  const links = linkEdges(rooms, edges);
  const plan = planGraph(rooms, points === undefined ? points : readPoints(points, rooms));
  const cells = new Int32Array(rooms).map((_, room) => room);
  const data = { ...links, plan, cells, weave: 0, pieces: labelPieces(links) };
  return makeLayout(1, data, scatter(plan));
}
