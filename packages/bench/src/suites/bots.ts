// How often the built-in bots win. Matches are deterministic, so these figures have no noise.
import { BOTS, type BotName } from '@bw/bots';
import { playMatch, type Standing } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { report } from '../harness/row.ts';

const RAID_MAPS = 100;
const DUEL_MAPS = 50;

interface Game {
  readonly own: Standing;
  readonly other: Standing;
  readonly cycle: number;
}

async function play(name: BotName, rival: BotName, seed: number, seat: number): Promise<Game> {
  const bots = seat === 0 ? [BOTS[name], BOTS[rival]] : [BOTS[rival], BOTS[name]];
  const { standings, world } = await playMatch({ terrain: generateTerrain({ seed }), bots });
  const [own, other] = standings[0].race === seat ? standings : [standings[1], standings[0]];
  return { own, other, cycle: world.cycle };
}

function describeKills(kills: readonly Game[]): string {
  const cycles = kills.map(({ cycle }) => cycle).sort((a, b) => a - b);
  const median = cycles.length > 0 ? `, median cycle ${cycles[cycles.length >> 1]}` : '';
  return `${kills.length} kills${median}`;
}

for (const name of ['raider', 'blaster'] as const) {
  const games: Game[] = [];
  for (let seed = 1; seed <= RAID_MAPS; seed++) games.push(await play(name, 'idle', seed, 0));
  const kills = games.filter(({ own }) => own.computersDestroyed === 1);
  report({
    work: `${name} destroys idle`,
    beside: `${RAID_MAPS} maps`,
    ratio: kills.length / RAID_MAPS,
    goal: { atLeast: 0.95 },
    detail: describeKills(kills),
  });
}

for (const rival of ['idle', 'miner', 'guard', 'raider', 'blaster'] as const) {
  const games: Game[] = [];
  for (let seed = 1; seed <= DUEL_MAPS; seed++) {
    for (const seat of [0, 1]) games.push(await play('champion', rival, seed, seat));
  }
  const wins = games.filter(({ own, other }) => own.rank < other.rank);
  const shared = games.filter(({ own, other }) => own.rank === other.rank);
  const bySeat = [0, 1].map((seat) => wins.filter(({ own }) => own.race === seat).length);
  const kills = wins.filter(({ own }) => own.soleSurvivor);
  report({
    work: `champion first alone against ${rival}`,
    beside: `${DUEL_MAPS} maps, both seats`,
    ratio: wins.length / games.length,
    goal: { atLeast: 0.7 },
    detail: `${bySeat.join(' + ')} by seat, ${shared.length} shared; ${describeKills(kills)}`,
  });
}
