/**
 * The names that {@link placeEnds} takes, as does the option `ends` of `carveLayout`.
 *
 * @group Build levels
 */
export const END_PLACEMENTS = [
  'longest',
  'longest-outline',
  'corners',
  'top-bottom',
  'centre',
] as const;
