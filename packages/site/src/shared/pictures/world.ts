import type { World } from '@bw/server-core';
import { drawWorld, type View } from '@bw/viewer';

/** Fills a canvas with a view of a world. */
export function paintWorld(canvas: HTMLCanvasElement, world: World, view: View = {}): void {
  const { width, height } = canvas;
  const { data } = drawWorld(world, { ...view, width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
}
