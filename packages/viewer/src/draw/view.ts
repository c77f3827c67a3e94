import type { World, WorldEvent } from '@bw/server-core';
import { checkArray, checkBoolean, checkInteger, checkNumber, checkObject } from '@private/checks';

/**
 * The limits of a view.
 *
 * @group Draw a world
 */
export const ViewLimits = {
  /** The greatest magnification. */
  MaxZoom: 32,
  /** Of a picture, in pixels. */
  MaxSide: 8192,
} as const;

/** Half a second of play. */
export const DEFAULT_EVENT_CYCLES = 210;
const FARTHEST = 1e9;

/** One robot of a match. */
export interface RobotRef {
  readonly race: number;
  readonly id: number;
}

/**
 * What to draw of a world. With nothing set, it is the whole map, with no zoom. `x` and `y` are within
 * ±1,000,000,000.
 */
export interface View {
  /** The column of the map in the middle. It wraps round, and may be a fraction. Default: the map's middle. */
  readonly x?: number;
  /** The row of the map in the middle. It may be a fraction. Default: the map's middle. */
  readonly y?: number;
  /** How many times the map is magnified: a whole number from 1 to 32. Default: 1. */
  readonly zoom?: number;
  /** The picture's width in pixels, from 1 to 8,192. Default: the map's, times the zoom. */
  readonly width?: number;
  /** The picture's height in pixels, from 1 to 8,192. Default: the map's, times the zoom. */
  readonly height?: number;
  /** Events of the match. The recent ones are drawn, and the others are passed over. Default: none. */
  readonly events?: readonly WorldEvent[];
  /** For how many cycles an event shows. Raise it when playing fast. Default: 210. */
  readonly eventCycles?: number;
  /** Whether to draw camera rays. Default: true. */
  readonly rays?: boolean;
  /** A robot to frame. Default: none. */
  readonly selected?: RobotRef;
}

export type ResolvedView = Required<Omit<View, 'selected'>> & Pick<View, 'selected'>;

export function checkRobotRef(name: string, robot: RobotRef): RobotRef {
  return {
    race: checkInteger(`${name}.race`, checkObject(name, robot).race, 0),
    id: checkInteger(`${name}.id`, robot.id, 0),
  };
}

export function isSameRobot(a: RobotRef, b: RobotRef | undefined): boolean {
  return a.race === b?.race && a.id === b.id;
}

export function resolveView({ terrain }: World, view: View): ResolvedView {
  const { zoom = 1, x = terrain.width / 2, y = terrain.height / 2 } = checkObject('view', view);
  checkInteger('zoom', zoom, 1, ViewLimits.MaxZoom);
  const { width = terrain.width * zoom, height = terrain.height * zoom } = view;
  const { events = [], eventCycles = DEFAULT_EVENT_CYCLES, rays = true, selected } = view;
  return {
    x: checkNumber('x', x, -FARTHEST, FARTHEST),
    y: checkNumber('y', y, -FARTHEST, FARTHEST),
    zoom,
    width: checkInteger('width', width, 1, ViewLimits.MaxSide),
    height: checkInteger('height', height, 1, ViewLimits.MaxSide),
    events: checkArray('events', events),
    eventCycles: checkInteger('eventCycles', eventCycles, 1),
    rays: checkBoolean('rays', rays),
    selected: selected === undefined ? undefined : checkRobotRef('selected', selected),
  };
}
