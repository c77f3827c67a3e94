import { checkInteger, checkObject, checkOneOf } from '@private/checks';
import { cellAt, openTerrain, sealTerrain, setMaterial } from './draft.ts';
import { type Rect, wrapX } from './geometry.ts';
import { GROUND_MATERIALS, isSiteMaterial, type Material } from './material.ts';
import { checkTerrain, type Terrain } from './terrain.ts';

/** Paints whatever part of `rect` is on the map, sparing sites. */
export function paintRect(terrain: Terrain, rect: Rect, material: Material): Terrain {
  const draft = openTerrain(terrain);
  const left = wrapX(rect.x, terrain.width);
  const bottom = Math.min(terrain.height, rect.y + rect.height);
  for (let y = Math.max(0, rect.y); y < bottom; y++) {
    for (let step = 0; step < Math.min(rect.width, terrain.width); step++) {
      const x = wrapX(left + step, terrain.width);
      if (!isSiteMaterial(cellAt(draft, x, y))) setMaterial(draft, x, y, material);
    }
  }
  return sealTerrain(draft);
}

/**
 * Fills a rectangle with emptiness, acid, metal or adamantite. It wraps round in x, is cut off above
 * and below the map, and spares sites.
 *
 * @example
 * ```ts
 * const floored = fillRect(terrain, { x: 0, y: 100, width: 512, height: 28 }, Material.Adamantite);
 * ```
 */
export function fillRect(terrain: Terrain, rect: Rect, material: Material): Terrain {
  checkInteger('rect.x', checkObject('rect', rect).x);
  checkInteger('rect.y', rect.y);
  checkInteger('rect.width', rect.width, 0);
  checkInteger('rect.height', rect.height, 0);
  return paintRect(checkTerrain(terrain), rect, checkOneOf('material', material, GROUND_MATERIALS));
}
