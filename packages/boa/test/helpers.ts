import { createBoa, stepBoa, suggestBoaMove } from '@retro/boa';

export const OFFSETS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

export function wallsOf(...rows) {
  const cells = [...rows.join('')].map((character) => Number(character === '#'));
  return { width: rows[0].length, height: rows.length, cells };
}

/** Plays directions given by their initials. A dot is a tick with no key. */
export function play(boa, moves) {
  const names = Object.keys(OFFSETS);
  return [...moves].reduce(
    (game, move) =>
      stepBoa(
        game,
        names.find(([initial]) => initial === move),
      ),
    boa,
  );
}

/** A default game whose prey lies just ahead of the boa. */
export function aboutToEat(options = {}) {
  return { ...createBoa({ seed: 1, ...options }), prey: { x: 21, y: 12 } };
}

export function autoplay(start, until = (_) => false) {
  let boa = start;
  do boa = stepBoa(boa, suggestBoaMove(boa));
  while (boa.status === 'playing' && !until(boa));
  return boa;
}
