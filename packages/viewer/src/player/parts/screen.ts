import type { RobotDetails } from '@bw/server-core';
import type { Point } from '@bw/terrain';
import { cornerOf, drawWorld } from '../../draw/draw-world.ts';
import { DEFAULT_EVENT_CYCLES, ViewLimits } from '../../draw/view.ts';
import { changeDetector, contextOf, fitCanvas, make, type Part } from '../dom.ts';
import { lookAt, nearestZoom, pan, pointUnder, zoomBy } from '../model/camera.ts';
import { type State, select, takeCamera } from '../model/state.ts';
import { countUpTo } from '../model/story.ts';
import { distance } from '../model/subject.ts';
import { listenToGestures } from './gestures.ts';

/** How near its centre a click must be to pick a robot: on the map, or in CSS pixels if that is more. */
const PICK_ON_MAP = 7;
const PICK_ON_SCREEN = 22;
/** The first zoom shows about this much of the map from top to bottom. */
const FIRST_HEIGHT = 145;
/** Past this speed events stop lingering longer, or they would cover the match. */
const LONGEST_LINGER = 16;
const MAX_RECENT_EVENTS = 2000;

function robotUnder({ camera, details }: State, offset: Point): RobotDetails | undefined {
  const point = pointUnder(camera, offset);
  const gaps = details.robots.map((robot) => distance(robot, point, camera.map.width));
  const reach = Math.max(PICK_ON_MAP, (PICK_ON_SCREEN * devicePixelRatio) / camera.zoom);
  return details.robots[gaps.indexOf(Math.min(reach, ...gaps))];
}

function eventCyclesOf({ head }: State): number {
  const linger = head.playing && !head.keepingUp ? Math.ceil(head.speed) : 1;
  return DEFAULT_EVENT_CYCLES * Math.min(LONGEST_LINGER, linger);
}

/** Draws with no zoom, and leaves the magnifying to the browser, which is quicker at it. */
function paint(canvas: HTMLCanvasElement, buffer: HTMLCanvasElement, state: State): void {
  const { head, camera, selected, rays } = state;
  const { zoom } = camera;
  const corner = cornerOf(camera);
  const left = Math.floor(corner.x / zoom);
  const top = Math.floor(corner.y / zoom);
  const width = Math.min(ViewLimits.MaxSide, Math.ceil(camera.width / zoom) + 1);
  const height = Math.min(ViewLimits.MaxSide, Math.ceil(camera.height / zoom) + 1);
  const happened = countUpTo(head.scout.events, head.world.cycle);
  const { data } = drawWorld(head.world, {
    x: left + width / 2,
    y: top + height / 2,
    width,
    height,
    selected,
    rays,
    events: head.scout.events.slice(Math.max(0, happened - MAX_RECENT_EVENTS), happened),
    eventCycles: eventCyclesOf(state),
  });
  if (buffer.width !== width || buffer.height !== height) Object.assign(buffer, { width, height });
  contextOf(buffer).putImageData(new ImageData(data, width, height), 0, 0);
  const context = contextOf(canvas);
  context.imageSmoothingEnabled = false;
  context.drawImage(
    buffer,
    left * zoom - corner.x,
    top * zoom - corner.y,
    width * zoom,
    height * zoom,
  );
}

/** The picture of the match. */
export function createScreen(state: State): Part {
  const { camera, head } = state;
  const element = make('canvas', {
    class: 'screen',
    tabindex: 0,
    role: 'application',
    'aria-label': 'The match. Arrows move the view, plus and minus zoom, and N picks a robot.',
  });
  const buffer = make('canvas');
  const hasChanged = changeDetector();
  listenToGestures(element, {
    drag(dx, dy): void {
      takeCamera(state);
      pan(camera, -dx, -dy);
    },
    zoom(steps, at): void {
      if (state.mode === 'free') takeCamera(state);
      zoomBy(camera, steps, state.mode === 'free' ? at : undefined);
    },
    click: (at) => select(state, robotUnder(state, at)),
  });

  function update(): void {
    const isResized = fitCanvas(element);
    const { width, height } = element;
    if (camera.height === 1)
      camera.zoom = nearestZoom(height / Math.min(FIRST_HEIGHT, camera.map.height));
    lookAt(Object.assign(camera, { width, height }), camera);
    const { x, y } = cornerOf(camera);
    const look = [state.selected, state.rays, eventCyclesOf(state)];
    if (hasChanged(head.world, x, y, camera.zoom, ...look) || isResized)
      paint(element, buffer, state);
  }
  return { element, update };
}
