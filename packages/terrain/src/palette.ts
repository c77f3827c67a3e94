import { Material } from './material.ts';

/** Red, green and blue, each from 0 to 255. */
export type Color = readonly [red: number, green: number, blue: number];

/**
 * The colour of each material, in PNG maps and wherever a map is drawn.
 *
 * The six differ in lightness as well as in hue.
 *
 * @group Reading a map
 * @example
 * ```ts
 * import { MATERIAL_COLORS, Material } from '@bw/terrain';
 *
 * const [red, green, blue] = MATERIAL_COLORS[Material.Acid];
 * console.log(red, green, blue); // 124 232 56
 * ```
 */
export const MATERIAL_COLORS: Readonly<Record<Material, Color>> = {
  [Material.Empty]: [0x10, 0x12, 0x1c],
  [Material.Acid]: [0x7c, 0xe8, 0x38],
  [Material.Metal]: [0x4c, 0x5a, 0x74],
  [Material.Adamantite]: [0xe0, 0xe6, 0xf0],
  [Material.Computer]: [0xf0, 0x90, 0x28],
  [Material.Zone]: [0xd0, 0x38, 0xb0],
};
