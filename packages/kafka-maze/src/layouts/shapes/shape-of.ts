import type { Plan } from '../layout.ts';
import { rings } from './polar.ts';
import { scatter } from './scatter.ts';
import type { Shape } from './shape.ts';
import { hexagons, squares, triangles } from './tilings.ts';

function createShape(plan: Plan): Shape {
  switch (plan.kind) {
    case 'square':
      return squares(plan.columns, plan.rows);
    case 'hex':
      return hexagons(plan.columns, plan.rows);
    case 'triangle':
      return triangles(plan.columns, plan.rows);
    case 'polar':
      return rings(plan.rings);
    case 'graph':
      return scatter(plan.rooms, plan.points);
  }
}

// Making rings or a graph costs as much as all their rooms, and a page may ask about each in turn.
const SHAPES = /* @__PURE__ */ new WeakMap<Plan, Shape>();

export function shapeOf(plan: Plan): Shape {
  const shape = SHAPES.get(plan) ?? createShape(plan);
  SHAPES.set(plan, shape);
  return shape;
}
