/**
 * Maps as PNG pictures, which any editor can paint.
 *
 * @module
 */
export { type PaintingFailure, terrainFromPng } from './png/read.ts';
export { terrainToPng } from './png/write.ts';
