import type { Session } from '@bw/debugger';
import { listRobots } from '@bw/server-core';
import { byId } from '../../shared/dom.ts';
import { paintWorld } from '../../shared/pictures/world.ts';

const ZOOM = 4;
/** The camera looks a little above the robot, which rolls on the floor. */
const HEADROOM = 16;

export function showScene({ world, death }: Session): void {
  const { x, y } = death ?? listRobots(world)[0];
  paintWorld(byId('close-up', HTMLCanvasElement), world, { x, y: y - HEADROOM, zoom: ZOOM });
  paintWorld(byId('overview', HTMLCanvasElement), world);
}
