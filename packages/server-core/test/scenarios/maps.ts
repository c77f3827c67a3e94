import { addSite, createTerrain, fillRect, Material } from '@bw/terrain';

const { Empty, Acid, Metal, Adamantite } = Material;

/** Side by side, so that robots soon meet and roll under enemy computers. */
function inARow({ int, pick }) {
  const players = pick(1, 2, 2, 3, 3, 3);
  const spacing = players === 1 ? int(64, 75) : int(42, 58);
  const [left, top] = [int(0, 200), pick(0, 6, 14)];
  const sites = Array.from({ length: players }, (_, race) => ({
    x: left + race * spacing,
    y: top + pick(0, 0, 1, 3),
  }));
  return { width: players * spacing, height: top + int(64, 84), sites };
}

/** One above the other, on a map so narrow that a camera sees all the way round. */
function inAColumn({ int, pick }) {
  const spacing = pick(53, 55, 66);
  const sites = Array.from({ length: pick(2, 3) }, (_, race) => ({
    x: int(0, 63),
    y: race * spacing,
  }));
  return { width: pick(64, 64, 65, 79), height: sites.length * spacing + int(0, 12), sites };
}

/** A small map with floors, ramps, walls, pits and acid round its zones. */
export function crowdedMap(dice) {
  const { int, pick, oneIn } = dice;
  const { width, height, sites } = oneIn(4) ? inAColumn(dice) : inARow(dice);
  let terrain = createTerrain({ width, height });
  const paint = (material, x, y, across, down) => {
    const rows = Math.min(down, height - y);
    if (rows > 0) terrain = fillRect(terrain, { x, y, width: across, height: rows }, material);
  };
  for (const { y } of sites)
    paint(pick(Metal, Metal, Adamantite), 0, y + 53 + pick(0, 0, 3), width, 12);
  for (const { x, y } of sites) {
    const floor = y + 53;
    for (let features = int(0, 4); features > 0; features--) {
      const at = x + 20 + pick(-1, 1) * int(8, 30);
      const size = int(2, 12);
      const dent = () => {
        for (let row = 0; row < size; row++)
          paint(Empty, at - size - 5 + row, floor + row, 2 * (size - row) + 10, 1);
      };
      pick(
        dent,
        dent,
        () => paint(Acid, at, floor - pick(1, 1, 2, 6), int(1, 5), 3),
        () => paint(Metal, at, floor - size, int(1, 6), size),
        () => paint(pick(Metal, Adamantite), at, floor - 1, size, 1),
        () => paint(Empty, at - 6, floor, int(11, 16), pick(3, 11, 12)),
      )();
    }
    // Newborns drop into a shaft, and the next ones stand on them.
    if (oneIn(4)) paint(Empty, x + int(13, 15), floor, int(11, 15), int(9, 13));
  }
  return sites.reduce(addSite, terrain);
}

export function shortTimings({ pick }) {
  return {
    factory: 1,
    transfer: pick(1, 2, 7, 42),
    toolChange: pick(1, 2, 9, 42),
    dig: pick(1, 2, 5, 10),
    build: pick(1, 3, 11, 42),
    drain: pick(1, 1, 2, 5),
    reload: pick(1, 6, 42, 150),
  };
}
