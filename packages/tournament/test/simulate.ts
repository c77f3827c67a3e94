import fc from 'fast-check';

/** A seeded stream of numbers from 0 to 1. */
export function randomNumbers(count: number) {
  const draws = fc.sample(fc.noBias(fc.nat(999_999)), count).values();
  return () => Number(draws.next().value) / 1e6;
}

/** A fixture that ended with these ranks, by race. */
export const ranked = (fixture, ranks: number[]) => ({
  ...fixture,
  standings: ranks.map((rank, race) => ({ race, rank })),
});

/** A fixture that the entrant with the greater strength wins. */
export const byStrength = (fixture, strengths: number[]) =>
  ranked(
    fixture,
    fixture.seats.map(
      (own) => 1 + fixture.seats.filter((other) => strengths[other] > strengths[own]).length,
    ),
  );
