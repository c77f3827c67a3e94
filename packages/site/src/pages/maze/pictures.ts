// Pictures in and out of the page, by the browser's own decoders and encoders.
import type { Pixels } from '@retro/kafka-maze';
import { make } from '../../shared/dom.ts';
import { cannotOpen } from '../../shared/files.ts';

/** Several pixels for each cell of the widest maze. */
const MASK_SIDE = 1200;
const PNG_SIDE = 2400;

function createPen(width: number, height: number): CanvasRenderingContext2D {
  return make('canvas', { width, height }).getContext('2d') as CanvasRenderingContext2D;
}

/** Draws a picture of any format, with its longer side at that many pixels. */
async function rasterise(picture: Blob, side: number): Promise<ImageData> {
  const image = make('img', { src: URL.createObjectURL(picture) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = side / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((it) => Math.ceil(it * scale));
  const pen = createPen(width, height);
  pen.drawImage(image, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}

export function readPicture(file: File): Promise<ImageData> {
  return rasterise(file, MASK_SIDE).catch(() =>
    Promise.reject(cannotOpen(file, 'it is not a picture that this browser reads')),
  );
}

export function toPng({ width, height, data }: Pixels): Promise<Blob> {
  const pen = createPen(width, height);
  pen.putImageData(new ImageData(data, width, height), 0, 0);
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('No PNG could be made.')))),
  );
}

export async function svgToPng(svg: Blob): Promise<Blob> {
  return toPng(await rasterise(svg, PNG_SIDE));
}
