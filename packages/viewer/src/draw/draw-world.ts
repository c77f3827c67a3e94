import { inspectWorld, type World } from '@bw/server-core';
import type { Point, Rect, Terrain } from '@bw/terrain';
import { drawComputer } from './computer.ts';
import { drawEvents } from './events.ts';
import { drawGround } from './ground.ts';
import { CHANNELS, type Layer } from './layer.ts';
import { drawBeams, drawCameraRay, drawMissile } from './rays.ts';
import { drawRobot, drawRobotStatus } from './robot.ts';
import { isSameRobot, type ResolvedView, resolveView, type View } from './view.ts';

/** A picture, laid out like the `ImageData` of a canvas. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha for each pixel, by rows. Alpha is always 255. */
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** The picture's top left, in pixels of the magnified map. */
export function cornerOf({ x, y, zoom, width, height }: Rect & { zoom: number }): Point {
  return { x: Math.round(x * zoom - width / 2), y: Math.round(y * zoom - height / 2) };
}

function createLayer(terrain: Terrain, view: ResolvedView): Layer {
  const corner = cornerOf(view);
  const x = Math.floor(corner.x / view.zoom);
  const y = Math.floor(corner.y / view.zoom);
  const width = Math.min(terrain.width, Math.ceil((corner.x + view.width) / view.zoom) - x);
  const height = Math.ceil((corner.y + view.height) / view.zoom) - y;
  const data = new Uint8ClampedArray(width * height * CHANNELS);
  return { x, y, width, height, mapWidth: terrain.width, data };
}

/** Makes each pixel of the map a square, and repeats the map if the picture goes more than once round it. */
function magnify(layer: Layer, view: ResolvedView): Picture {
  const { width, height, zoom } = view;
  const corner = cornerOf(view);
  const mapPixels = new Uint32Array(layer.data.buffer);
  const pixels = new Uint32Array(width * height);
  const columns = new Int32Array(width).map(
    (_, x) => (Math.floor((corner.x + x) / zoom) - layer.x) % layer.mapWidth,
  );
  for (let y = 0; y < height; y++) {
    const row = (Math.floor((corner.y + y) / zoom) - layer.y) * layer.width;
    for (let x = 0; x < width; x++) pixels[y * width + x] = mapPixels[row + columns[x]];
  }
  return { width, height, data: new Uint8ClampedArray(pixels.buffer) };
}

/**
 * Draws a world as pixels. The same world and view always give the same ones.
 *
 * @throws RangeError or TypeError when the world is not one, or the view is outside its limits.
 * @group Draw a world
 * @example
 * ```ts
 * import { createWorld } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 * import { drawWorld } from '@bw/viewer';
 *
 * const world = createWorld({ terrain: generateTerrain({ seed: 1 }) });
 * const { data, width, height } = drawWorld(world, { x: 100, y: 280, zoom: 4, width: 640, height: 360 });
 * // In a page: context.putImageData(new ImageData(data, width, height), 0, 0)
 * console.log(width, height, data.length); // 640 360 921600
 * ```
 */
export function drawWorld(world: World, view: View = {}): Picture {
  const { computers, robots, missiles } = inspectWorld(world);
  const resolved = resolveView(world, view);
  const { events, eventCycles, rays, selected } = resolved;
  const { terrain, cycle } = world;
  const layer = createLayer(terrain, resolved);

  drawGround(layer, terrain, cycle);
  for (const computer of computers) drawComputer(layer, computer, cycle);
  if (rays) for (const robot of robots) drawCameraRay(layer, robot);
  for (const robot of robots) drawRobot(layer, robot);
  for (const robot of robots) drawBeams(layer, robot, cycle);
  for (const missile of missiles) drawMissile(layer, missile);
  drawEvents(layer, events, cycle, eventCycles);
  for (const robot of robots) drawRobotStatus(layer, robot, isSameRobot(robot, selected));
  return magnify(layer, resolved);
}
