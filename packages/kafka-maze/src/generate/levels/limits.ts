/** The longest side of a dungeon, a cave or a mask that is made for you. */
export const MAX_LEVEL_SIDE = 4096;

/** The most cells of a grid that is turned into objects: a Tiled map, segments or a graph. */
export const MAX_EXPORT_AREA = 4_194_304;
