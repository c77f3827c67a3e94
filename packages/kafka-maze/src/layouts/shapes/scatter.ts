import { NO_ROOM } from '../../constants.ts';
import type { Point } from '../../grid.ts';
import { distance, onCircle } from './circle.ts';
import { FINE_GRAIN, type Shape } from './shape.ts';

const SPACING = 4;
export const GRAPH_ROOM_RADIUS = 0.8;

function fitted(points: readonly Point[]): Point[] {
  const least = (axis: keyof Point): number =>
    points.reduce((a, p) => Math.min(a, p[axis]), Infinity);
  const [left, top] = [least('x'), least('y')];
  const span = points.reduce((most, { x, y }) => Math.max(most, x - left, y - top), 0) || 1;
  const size = SPACING * Math.sqrt(points.length);
  return points.map(({ x, y }) => ({
    x: 1 + ((x - left) / span) * size,
    y: 1 + ((y - top) / span) * size,
  }));
}

export type GraphPlan = ReturnType<typeof planGraph>;

/** The rooms of a graph, which are discs that do not touch: at their points, or else in a circle. */
export function planGraph(rooms: number, points: readonly Point[] | undefined) {
  const radius = (SPACING * rooms) / (2 * Math.PI);
  const placed = points && fitted(points);
  const extent = (axis: keyof Point): number =>
    1 + (placed?.reduce((most, point) => Math.max(most, point[axis]), 0) ?? 2 * radius + 1);
  const [width, height] = [extent('x'), extent('y')];
  return { kind: 'graph', rooms, points, placed, radius, width, height } as const;
}

export function scatter({ rooms, placed, radius, width, height }: GraphPlan): Shape {
  const centre = (cell: number): Point =>
    placed?.[cell] ?? onCircle(radius + 1, radius, cell / rooms);
  return {
    cells: rooms,
    width,
    height,
    grain: FINE_GRAIN,
    centre,
    column: (cell) => cell,
    row: () => 0,
    sides: () => 0,
    around: () => [],
    neighbour: () => NO_ROOM,
    along: centre,
    cellAt(point) {
      let [nearest, least] = [NO_ROOM, GRAPH_ROOM_RADIUS];
      for (let cell = 0; cell < rooms; cell++) {
        const away = distance(point, centre(cell));
        if (away <= least) [nearest, least] = [cell, away];
      }
      return nearest;
    },
  };
}
