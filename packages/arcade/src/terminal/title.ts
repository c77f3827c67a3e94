import { drawTile, type Screen, WALL } from './screen.ts';

// biome-ignore format: a letter reads best on one line
const LETTERS: Readonly<Record<string, readonly string[]>> = {
  A: [' ## ', '#  #', '####', '#  #', '#  #'],
  B: ['### ', '#  #', '### ', '#  #', '### '],
  E: ['####', '#   ', '### ', '#   ', '####'],
  F: ['####', '#   ', '### ', '#   ', '#   '],
  K: ['#  #', '# # ', '##  ', '# # ', '#  #'],
  L: ['#   ', '#   ', '#   ', '#   ', '####'],
  O: [' ## ', '#  #', '#  #', '#  #', ' ## '],
  ' ': [' ', ' ', ' ', ' ', ' '],
};

/** The name of a game, in letters built of walls. */
export function drawTitle(screen: Screen, top: number, name: string): void {
  LETTERS.A.forEach((_, row) => {
    const pixels = [...name].map((letter) => LETTERS[letter][row]).join(' ');
    [...pixels].forEach((pixel, x) => {
      if (pixel === '#') drawTile(screen, pixels.length, { x, y: top + row }, WALL);
    });
  });
}
