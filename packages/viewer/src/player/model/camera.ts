import type { Point, TerrainSize } from '@bw/terrain';
import { shortestWay, wrap } from '../../cylinder.ts';

/** Magnifications of the map. Whole numbers keep every pixel crisp. */
const ZOOMS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48];
/** About how long the camera takes to catch up with what it follows. */
const GLIDE_MS = 220;

/** What part of the map the screen shows. Its width and height are in screen pixels. */
export interface Camera {
  readonly map: TerrainSize;
  /** The centre, on the map. */
  x: number;
  y: number;
  zoom: number;
  width: number;
  height: number;
}

export function nearestZoom(wanted: number): number {
  return ZOOMS.reduce((a, b) => (Math.abs(b - wanted) < Math.abs(a - wanted) ? b : a));
}

/** The nearest y that shows as much of the map as can be shown. */
function keptOnMap({ map, height, zoom }: Camera, y: number): number {
  const half = Math.min(map.height, height / zoom) / 2;
  return Math.max(half, Math.min(map.height - half, y));
}

export function lookAt(camera: Camera, { x, y }: Point): void {
  camera.x = wrap(x, camera.map.width);
  camera.y = keptOnMap(camera, y);
}

/** Moves by screen pixels. */
export function pan(camera: Camera, dx: number, dy: number): void {
  lookAt(camera, { x: camera.x + dx / camera.zoom, y: camera.y + dy / camera.zoom });
}

/** The point of the map under a screen pixel, which is counted from the screen's centre. */
export function pointUnder({ x, y, zoom }: Camera, offset: Point): Point {
  return { x: x + offset.x / zoom, y: y + offset.y / zoom };
}

/** Goes to the next zoom in or out, keeping still the point under `offset`. */
export function zoomBy(camera: Camera, steps: number, offset: Point = { x: 0, y: 0 }): void {
  const anchor = pointUnder(camera, offset);
  camera.zoom = ZOOMS[ZOOMS.indexOf(camera.zoom) + steps] ?? camera.zoom;
  lookAt(camera, { x: anchor.x - offset.x / camera.zoom, y: anchor.y - offset.y / camera.zoom });
}

/** Moves part of the way to a point, the shorter way round, and says whether there is more to go. */
export function glide(camera: Camera, to: Point, elapsedMs: number): boolean {
  const dx = shortestWay(camera.x, to.x, camera.map.width);
  const dy = keptOnMap(camera, to.y) - camera.y;
  const isFar = Math.max(Math.abs(dx), Math.abs(dy)) * camera.zoom > 1;
  const share = isFar ? Math.min(1, elapsedMs / GLIDE_MS) : 1;
  lookAt(camera, { x: camera.x + dx * share, y: camera.y + dy * share });
  return isFar;
}
