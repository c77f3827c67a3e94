import { Ink, type Tile } from '../terminal/screen.ts';

/** Each has a shape of its own, so the game reads without colour. */
export const TILES = {
  player: { narrow: '@', wide: '@@', ink: Ink.Blue, paper: Ink.White },
  enemy: { narrow: '#', wide: '##', ink: Ink.White, paper: Ink.Red },
  teleporter: { narrow: '▒', wide: '▒▒', ink: Ink.Cyan },
  exit: { narrow: '»', wide: '»»', ink: Ink.Blue, paper: Ink.Green },
} as const satisfies Record<string, Tile>;
