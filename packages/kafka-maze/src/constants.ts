// This file imports nothing, which lets the bundler write its values in place.

export const OPEN = 0;
export const WALL = 1;

// Ours. The default fits the 40 × 25 screen of the CPC.
export const DEFAULT_WIDTH = 39;
export const DEFAULT_HEIGHT = 23;
export const MIN_SIDE = 5;
export const MAX_SIDE = 8192;
/** The longest side of a dungeon, a cave or a mask that is made for you. */
export const MAX_LEVEL_SIDE = 4096;
/** The most cells of a grid that is traced, prepared or turned into objects. */
export const MAX_AREA = 4_194_304;

/** Original: a door is a wall 3 times in 10. */
export const DEFAULT_WALL_CHANCE = 0.3;

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const SIDE_COUNT = 4;
export const NO_ROOM = -1;

export const UNVISITED = 0;
export const VISITED = 1;

export const UINT32_COUNT = 0x100000000;
