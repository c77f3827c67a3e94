// How often the built-in bots win. Matches are deterministic, so these figures have no noise.
import { BOTS } from '@bw/bots';
import { type Bot, playMatch, type Standing } from '@bw/server-core';
import { generateTerrain, type TerrainStyle } from '@bw/terrain';
import { SPARRING_BOTS } from '../../../bots/sparring/index.ts';
import { report } from '../harness/row.ts';

/** Seeds from this one on are kept for measuring: do not tune a bot on them. */
const FIRST_SEED = 4001;
const RAID_MAPS = 100;
const DUEL_MAPS = { complex: 20, flat: 10, depths: 10 } as const;

interface Game {
  readonly own: Standing;
  readonly other: Standing;
  readonly cycle: number;
}

/** The seat changes with the seed. A fair map played from both seats would be one game, not two. */
async function play(
  [bot, rival]: readonly Bot[],
  style: TerrainStyle,
  maps: number,
): Promise<Game[]> {
  const games: Game[] = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + maps; seed++) {
    const seat = seed % 2;
    const bots = [rival, rival].with(seat, bot);
    const terrain = generateTerrain({ seed, style });
    const { standings, world } = await playMatch({ terrain, bots });
    const [own, other] = standings[0].race === seat ? standings : [standings[1], standings[0]];
    games.push({ own, other, cycle: world.cycle });
  }
  return games;
}

function describeKills(games: readonly Game[]): string {
  const kills = games.filter(({ own }) => own.soleSurvivor);
  const cycles = kills.map(({ cycle }) => cycle).sort((a, b) => a - b);
  const median = cycles.length > 0 ? `, median cycle ${cycles[cycles.length >> 1]}` : '';
  return `${kills.length} kills${median}`;
}

const RAIDS = [
  { name: 'raider', style: 'complex', atLeast: 0.95 },
  { name: 'blaster', style: 'complex', atLeast: 0.95 },
  { name: 'champion', style: 'depths', atLeast: 0.9 },
] as const;

for (const { name, style, atLeast } of RAIDS) {
  const games = await play([BOTS[name], BOTS.idle], style, RAID_MAPS);
  report({
    work: `${name} destroys idle`,
    beside: `${RAID_MAPS} ${style} maps`,
    ratio: games.filter(({ own }) => own.soleSurvivor).length / RAID_MAPS,
    goal: { atLeast },
    detail: describeKills(games),
  });
}

const strays = await play([BOTS.raider, BOTS.idle], 'depths', RAID_MAPS);
report({
  work: 'raider leaves idle unharmed',
  beside: `${RAID_MAPS} depths maps`,
  ratio: strays.filter(({ own }) => own.computerDamage === 0).length / RAID_MAPS,
  goal: { atLeast: 0.95 },
  detail: describeKills(strays),
});

const { champion, ...others } = BOTS;
for (const [name, rival] of Object.entries({ ...others, ...SPARRING_BOTS })) {
  const details: string[] = [];
  const results: boolean[] = [];
  for (const [style, maps] of Object.entries(DUEL_MAPS)) {
    const games = await play([champion, rival], style as TerrainStyle, maps);
    const wins = games.map(({ own, other }) => own.rank < other.rank);
    results.push(...wins);
    details.push(`${style} ${wins.filter(Boolean).length} of ${maps} (${describeKills(games)})`);
  }
  report({
    work: `champion first alone against ${name}`,
    beside: `${results.length} maps`,
    ratio: results.filter(Boolean).length / results.length,
    // On flat maps, the missile rush arrives before the second guard is armed.
    goal: { atLeast: name === 'missile-rush' ? 0.6 : 0.8 },
    detail: details.join('; '),
  });
}
