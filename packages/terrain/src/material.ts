/**
 * What a pixel of the map can be.
 *
 * The numbers are the game's `MAT_` values.
 *
 * @group Reading a map
 */
export const Material = {
  Empty: 0,
  Acid: 5,
  Metal: 7,
  Adamantite: 8,
  Computer: 10,
  Zone: 11,
} as const;

/** One of the six materials. */
export type Material = (typeof Material)[keyof typeof Material];

/** The materials that can be painted. The other two come only with a site. */
export const GROUND_MATERIALS: readonly Material[] = [
  Material.Empty,
  Material.Acid,
  Material.Metal,
  Material.Adamantite,
];

const SOLID_SET = (1 << Material.Metal) | (1 << Material.Adamantite) | (1 << Material.Computer);

/** Whether a material stops and carries a robot. */
export function isSolid(material: number): boolean {
  return ((SOLID_SET >> material) & 1) === 1;
}

export function isSiteMaterial(material: number): boolean {
  return material === Material.Computer || material === Material.Zone;
}
