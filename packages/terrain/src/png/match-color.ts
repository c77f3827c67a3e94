import { Material } from '../material.ts';
import { MATERIAL_COLORS } from '../palette.ts';

/** How far each channel may be off. It lets black and white in, and keeps even blends out. */
const TOLERANCE = 32;

export const MATERIALS: readonly Material[] = /* @__PURE__ */ Object.values(Material);

function distance(color: number, material: Material): number {
  const exact = MATERIAL_COLORS[material];
  return Math.max(
    Math.abs((color >>> 24) - exact[0]),
    Math.abs(((color >>> 16) & 0xff) - exact[1]),
    Math.abs(((color >>> 8) & 0xff) - exact[2]),
  );
}

export function nearestMaterial(color: number): Material {
  return MATERIALS.reduce((best, other) =>
    distance(color, other) < distance(color, best) ? other : best,
  );
}

/** The material that 0xRRGGBBAA stands for. Transparent pixels are empty. */
export function matchColor(color: number): Material | undefined {
  const alpha = color & 0xff;
  if (alpha <= TOLERANCE) return Material.Empty;
  const nearest = nearestMaterial(color);
  return Math.max(0xff - alpha, distance(color, nearest)) <= TOLERANCE ? nearest : undefined;
}

/** `#rrggbb`, or `#rrggbbaa` if it is not opaque. */
export function spellColor(color: number): string {
  return `#${color.toString(16).padStart(8, '0').replace(/ff$/, '')}`;
}

/** Such as `metal (#4c5a74)`. */
export function spellMaterial(material: Material): string {
  const name = Object.keys(Material)[MATERIALS.indexOf(material)];
  const digits = MATERIAL_COLORS[material].map((channel) => channel.toString(16).padStart(2, '0'));
  return `${name.toLowerCase()} (#${digits.join('')})`;
}
