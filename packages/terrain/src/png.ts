/**
 * Maps as PNG pictures, which any editor can paint.
 *
 * [The guide to maps](../../../docs/bubble-world/maps.md#painting-a-map) has more.
 *
 * @module
 */
export { type PaintingFailure, terrainFromPng } from './png/read.ts';
export { terrainToPng } from './png/write.ts';
