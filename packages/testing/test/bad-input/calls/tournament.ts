import { good } from '../table.ts';

const match = {
  map: 1,
  seats: [0, 1],
  standings: [1, 2].map((rank, race) => ({ race, rank })),
};
const matches = [match];

export const entry = '@bw/tournament';

export const calls = {
  scheduleMatches: good({ options: { entrants: 3, maps: 1, 'players?': 2, 'groups?': [[0, 1]] } }),
  pairSwissRound: good({ options: { entrants: 3, rounds: 2, matches, 'players?': 2 } }),
  rateEntrants: good({ entrants: 2, matches }),
  tallyMatches: good({ names: ['a', 'b'], matches }),
  judgeComparison: good({ leads: [1] }, { 'leads[]': 'fraction negative huge' }),
};
