import type { Plan } from '../layout.ts';
import { rings } from './polar.ts';
import { scatter } from './scatter.ts';
import type { Shape } from './shape.ts';
import { hexagons, squares, triangles } from './tilings.ts';

/** Quick at any size, since a plan holds its own tables: a page may ask about each room in turn. */
export function shapeOf(plan: Plan): Shape {
  switch (plan.kind) {
    case 'square':
      return squares(plan.columns, plan.rows);
    case 'hex':
      return hexagons(plan.columns, plan.rows);
    case 'triangle':
      return triangles(plan.columns, plan.rows);
    case 'polar':
      return rings(plan);
    case 'graph':
      return scatter(plan);
  }
}
