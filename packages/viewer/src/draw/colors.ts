import type { Color } from '@bw/terrain';

export const WHITE: Color = [0xff, 0xff, 0xff];
export const INK: Color = [0x07, 0x08, 0x10];
export const STEEL: Color = [0xc8, 0xd0, 0xe0];
export const WRECKED: Color = [0x6a, 0x6e, 0x7c];
export const FIRE: Color = [0xff, 0x8a, 0x24];
export const SPARK: Color = [0xff, 0xe6, 0x6b];
export const STUN: Color = [0x9c, 0xf4, 0xff];
export const BUILD: Color = [0x6f, 0xe8, 0x8b];
const ALARM: Color = [0xff, 0x4d, 0x5e];

/** `from` when the share is 0, and `to` when it is 1. */
export function mix(from: Color, to: Color, share: number): Color {
  const channel = (i: number): number => from[i] + (to[i] - from[i]) * share;
  return [channel(0), channel(1), channel(2)];
}

export function healthColor(share: number): Color {
  if (share > 0.5) return BUILD;
  return share > 0.25 ? SPARK : ALARM;
}
