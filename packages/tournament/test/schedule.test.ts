import { judgeComparison, pairSwissRound, scheduleMatches, tallyMatches } from '@bw/tournament';
import { describe, expect, test } from 'vitest';
import { byStrength, randomNumbers, ranked } from './simulate.ts';

const keys = (options) => scheduleMatches(options).map(({ map, seats }) => `${map}:${seats}`);

test.each([
  [5, 2, 40],
  [5, 3, 60],
  [9, 8, 144],
])('%i entrants in matches of %i each take each seat equally often', (entrants, players, count) => {
  const options = { entrants, players, maps: 2 };
  expect(new Set(keys(options)).size).toBe(count);
  const fixtures = scheduleMatches(options);
  for (let place = 0; place < entrants; place++) {
    for (let race = 0; race < players; race++)
      expect(fixtures.filter(({ seats }) => seats[race] === place)).toHaveLength(count / entrants);
  }
  const grown = new Set(keys({ players, entrants: entrants + 1, maps: 3 }));
  expect(keys(options).filter((key) => !grown.has(key))).toEqual([]);
});

test('a schedule over the limit is refused before it is made', () => {
  expect(() => scheduleMatches({ entrants: 256, players: 8, maps: 1 })).toThrow(/Swiss rounds/);
});

describe('Swiss rounds', () => {
  const strengths = Array.from({ length: 32 }, (_, place) => (place * 13) % 32);

  function play(
    entrants: number,
    rounds: number,
    players = 2,
    earlier = [],
    form = () => strengths,
  ) {
    const matches = [...earlier];
    for (;;) {
      const groups = pairSwissRound({ entrants, rounds, players, matches });
      if (groups.length === 0) return matches;
      const fixtures = scheduleMatches({ entrants, maps: 1, groups });
      const today = form();
      matches.push(...fixtures.map((fixture) => byStrength(fixture, today)));
    }
  }
  const tableOf = (entrants: number, matches) =>
    tallyMatches(strengths.slice(0, entrants).map(String), matches);

  test.each([
    [32, 2],
    [31, 2],
    [30, 4],
  ])('find the best of %i in matches of %i, and repeat no match', (entrants, players) => {
    const matches = play(entrants, 7, players);
    const table = tableOf(entrants, matches);
    expect(new Set(matches.map(({ seats }) => `${seats}`)).size).toBe(matches.length);
    expect(matches.length).toBeLessThan(entrants * 7 * 1.1);
    expect(Math.min(...table.map(({ played }) => played))).toBe(7 * players);
    expect(table[0].name).toBe('31');
    const errors = table.map(({ name }, line) => Math.abs(31 - Number(name) - line));
    expect(errors.reduce((sum, error) => sum + error) / entrants).toBeLessThan(3);
  });

  test('let a late entrant catch up', () => {
    const before = play(19, 5);
    const after = play(20, 5, 2, before);
    expect(after.slice(before.length).map(({ seats }) => seats.includes(19))).toEqual(
      Array(10).fill(true),
    );
    // Five of the twenty are stronger.
    const late = tableOf(20, after).find(({ entrant }) => entrant === 19);
    expect(Math.abs(late.rank - 6)).toBeLessThanOrEqual(2);
  });

  test.each([2, 3, 4])(
    'in matches of %i, give all as many games wherever that can be',
    (players) => {
      const random = randomNumbers(20_000);
      const small = [5, 6, 7, 8, 9, 10, 12].flatMap((entrants) =>
        Array.from({ length: entrants - 2 }, (_, rounds) => [entrants, rounds + 1]),
      );
      for (const [entrants, rounds] of [...small, [16, 5], [30, 7], [31, 4]]) {
        const matches = play(entrants, rounds, players, [], () => strengths.map(random));
        const groups = Math.ceil((entrants * rounds) / players);
        expect(matches.length / players, `${entrants} in ${rounds} rounds`).toBe(groups);
        const played = tableOf(entrants, matches).map((row) => row.played / players);
        expect(Math.min(...played)).toBe(rounds);
      }
    },
  );

  test('look ahead, so as not to leave two odd halves that have met each other', () => {
    // The ratings ask for 0–1, 2–3 and 4–5, after which only two triangles would be left.
    const groups = [
      [0, 3],
      [1, 4],
      [2, 5],
      [0, 5],
      [1, 2],
      [3, 4],
    ];
    const drawn = scheduleMatches({ entrants: 6, maps: 1, groups }).map((each) =>
      ranked(each, [1, 1]),
    );
    expect(tableOf(6, play(6, 4, 2, drawn)).map(({ played }) => played)).toEqual(Array(6).fill(8));
  });

  test('end when all have met', () => expect(play(4, 100)).toHaveLength(12));
});

describe('a comparison that is judged after every map', () => {
  function verdicts(gains: number) {
    const random = randomNumbers(200 * 60);
    return Array.from({ length: 200 }, () => {
      const leads: number[] = [];
      while (leads.length < 60 && judgeComparison(leads).better === 'undecided')
        leads.push(random() < gains ? 1 : -1);
      return judgeComparison(leads).better;
    });
  }

  test('seldom parts equals', () => {
    expect(verdicts(0.5).filter((better) => better !== 'undecided').length).toBeLessThanOrEqual(10);
  });

  test('finds a clear loss', () => {
    expect(verdicts(0.2).filter((better) => better === 'old').length).toBeGreaterThan(180);
  });

  test('needs eight maps for a sweep, and thirty to call two versions the same', () => {
    const after = (maps: number, lead: number) => judgeComparison(Array(maps).fill(lead));
    expect(after(7, 1).better).toBe('undecided');
    expect(after(8, 1)).toMatchObject({ better: 'new', confidence: expect.closeTo(1 - 9 / 256) });
    expect([after(29, 0).better, after(30, 0).better]).toEqual(['undecided', 'same']);
  });
});
