import {
  type Dungeon,
  distanceMap,
  fieldOfView,
  generateDungeon,
  type Lock,
  type Point,
  placeLocks,
  solveMaze,
} from '@retro/kafka-maze';

export interface Game {
  /** A door that is still locked is a wall here, so it stops steps and sight alike. */
  readonly level: Dungeon;
  readonly locks: readonly Lock[];
  readonly hasKey: boolean;
  readonly player: Point;
  readonly health: number;
  /** A monster goes to where it last saw the player. */
  readonly monsters: readonly { readonly at: Point; readonly goal?: Point }[];
  /** The cells that the player has seen. */
  readonly known: ReadonlySet<number>;
  readonly news: string;
}

const SIGHT = 8;
const HEALTH = 12;

const isSame = (a: Point, b?: Point): boolean => a.x === b?.x && a.y === b.y;
const cellOf = ({ width }: Dungeon, { x, y }: Point): number => y * width + x;

function withDoor(level: Dungeon, door: Point, isShut: boolean): Dungeon {
  return { ...level, cells: level.cells.with(cellOf(level, door), +isShut) };
}

function inSight({ level, player }: Game): Set<number> {
  const seen = fieldOfView(level, { from: player, radius: SIGHT });
  return new Set(seen.map((point) => cellOf(level, point)));
}

function remember(game: Game): Game {
  return { ...game, known: new Set([...game.known, ...inSight(game)]) };
}

export function makeDungeon(seed: string): { dungeon: Dungeon; locks: Lock[] } {
  const dungeon = generateDungeon({ width: 61, height: 21, seed, extraDoors: 0.01 });
  return { dungeon, locks: placeLocks(dungeon, { count: 1, seed }) };
}

export function newGame(seed: string): Game {
  const { dungeon, locks } = makeDungeon(seed);
  const steps = distanceMap(dungeon);
  const monsters = dungeon.rooms
    .map(({ x, y, width, height }) => ({ at: { x: x + (width >> 1), y: y + (height >> 1) } }))
    .filter(({ at }, room) => room % 2 === 0 && steps[cellOf(dungeon, at)] > SIGHT);
  return remember({
    level: locks.reduce((level, { door }) => withDoor(level, door, true), dungeon),
    locks,
    hasKey: false,
    player: dungeon.start,
    health: HEALTH,
    monsters,
    known: new Set(),
    news: 'Find the stairs.',
  });
}

function movePlayer(game: Game, to: Point): Game {
  const { level, locks, hasKey } = game;
  const monsters = game.monsters.filter(({ at }) => !isSame(at, to));
  if (monsters.length < game.monsters.length) {
    return { ...game, monsters, health: game.health - 1, news: 'You kill a monster, at a cost.' };
  }
  if (isSame(to, locks[0]?.door)) {
    if (!hasKey) return { ...game, news: 'The door is locked.' };
    const opened = { level: withDoor(level, to, false), locks: locks.slice(1), hasKey: false };
    return { ...game, ...opened, news: 'You unlock the door.' };
  }
  if (level.cells[cellOf(level, to)]) return game;
  if (hasKey || !isSame(to, locks[0]?.key)) return { ...game, player: to };
  return { ...game, player: to, hasKey: true, news: 'You pick up the key.' };
}

function moveMonsters(game: Game): Game {
  const { level, player } = game;
  // Sight is symmetric, so the monsters that the player sees are those that see the player.
  const seen = inSight(game);
  const monsters = [...game.monsters];
  let { health, news } = game;
  monsters.forEach((monster, i) => {
    const goal = seen.has(cellOf(level, monster.at)) ? player : monster.goal;
    // A monster walks round the others if that is not much further.
    const cost = (x: number, y: number): number =>
      monsters.some(({ at }) => isSame(at, { x, y })) ? 5 : 1;
    const next = goal && solveMaze(level, { from: monster.at, to: goal, cost })?.[1];
    if (isSame(player, next)) [health, news] = [health - 1, `${news} A monster bites.`.trim()];
    const isFree = next && !isSame(player, next) && !monsters.some(({ at }) => isSame(at, next));
    monsters[i] = { at: isFree ? next : monster.at, goal };
  });
  return { ...game, monsters, health, news };
}

export function isOver({ health, player, level }: Game): boolean {
  return health <= 0 || isSame(player, level.exit);
}

/** The player steps, strikes or unlocks, and then the monsters move. */
export function playTurn(game: Game, { x, y }: Point): Game {
  const moved = movePlayer({ ...game, news: '' }, { x: game.player.x + x, y: game.player.y + y });
  const next = remember(isOver(moved) ? moved : moveMonsters(moved));
  return isOver(next) ? { ...next, news: next.health > 0 ? 'You escape!' : 'You die.' } : next;
}

/** Floor in sight is dotted. What was seen before stays on the map, without its monsters. */
export function draw(game: Game): string {
  const { level, locks, hasKey, player, monsters, known, health, news } = game;
  const seen = inSight(game);
  const glyphs = Array.from(level.cells, (wall, cell): string =>
    wall ? '#' : seen.has(cell) ? '.' : ' ',
  );
  glyphs[cellOf(level, level.exit)] = '>';
  for (const { door } of locks) glyphs[cellOf(level, door)] = '+';
  if (locks[0] && !hasKey) glyphs[cellOf(level, locks[0].key)] = 'k';
  for (const { at } of monsters) if (seen.has(cellOf(level, at))) glyphs[cellOf(level, at)] = 'M';
  glyphs[cellOf(level, player)] = '@';
  const map = glyphs.map((glyph, cell) => (known.has(cell) ? glyph : ' ')).join('');
  const rows = map.match(new RegExp(`.{${level.width}}`, 'g')) ?? [];
  return [...rows, `Health ${Math.max(0, health)}${hasKey ? ', a key' : ''}. ${news}`].join('\n');
}
