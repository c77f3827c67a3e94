import { isOutside } from '@bw/launch/internal';
import { type Manifest, type MatchRecord, plannedMatches } from '../folder/format.ts';
import { stemOf } from '../folder/paths.ts';
import { fixturesOf, type Records } from '../folder/records.ts';
import { leadersOf } from '../matches.ts';
import { mapSeed } from '../play/maps.ts';
import { pairSwissRound } from '../swiss.ts';
import { tallyMatches } from '../tally.ts';
import type { MatchSummary, TournamentResults } from './summary.ts';

/** In the order of the schedule, and with places for seats. */
export function finished(manifest: Manifest, records: Records): MatchRecord[] {
  return fixturesOf(manifest).flatMap((fixture) => {
    const record = records.get(stemOf(manifest, fixture));
    return record ? { ...record, seats: [...fixture.seats] } : [];
  });
}

/** The next Swiss round, once every match that is decided on has been played. */
export function nextGroups(manifest: Manifest, records: Records): number[][] {
  const { entrants, rounds, players } = manifest;
  if (rounds === undefined) return [];
  const matches = finished(manifest, records);
  return pairSwissRound({ entrants: entrants.length, rounds, players, matches });
}

export const isComplete = (manifest: Manifest, records: Records): boolean =>
  records.size === fixturesOf(manifest).length && nextGroups(manifest, records).length === 0;

function summaryOf(manifest: Manifest, record: MatchRecord): MatchSummary {
  const { map, seats, cycle, hash, standings, isolation } = record;
  const isSeeded = !manifest.paintedMaps?.some((painted) => painted.map === map);
  const leaders = leadersOf(record);
  const ranks = standings.toSorted((a, b) => a.race - b.race).map(({ rank }) => rank);
  return {
    map,
    ...(isSeeded && manifest.seed !== undefined && { seed: mapSeed(manifest.seed, map) }),
    seats,
    winner: leaders.length === 1 ? leaders[0] : null,
    cycle,
    hash,
    replay: `${stemOf(manifest, record)}.bwr`,
    ...(isolation && { isolation }),
    ...(seats.length > 2 && { ranks }),
  };
}

export function resultsOf(manifest: Manifest, records: Records): TournamentResults {
  const { format, version, groups, budgets, ...settings } = manifest;
  const matches = finished(manifest, records);
  const outside = matches.filter(({ seats }) =>
    seats.some((at) => isOutside(manifest.entrants[at])),
  );
  const sandbox = outside.length > 0 && outside.every(({ isolation }) => isolation === 'sandbox');
  const scheduled = fixturesOf(manifest).length;
  const complete = isComplete(manifest, records);
  const all = Math.max(scheduled, plannedMatches(manifest), matches.length + 1);
  return {
    ...settings,
    entrants: manifest.entrants.map(({ id, ...entrant }) => entrant),
    ...(sandbox && { sandbox }),
    complete,
    table: tallyMatches(
      manifest.entrants.map(({ name }) => name),
      matches,
    ),
    matches: matches.map((record) => summaryOf(manifest, record)),
    unplayed: complete ? 0 : all - matches.length,
    failures: matches.flatMap(({ seats, outcomes }, match) =>
      outcomes.flatMap(({ status, message = '' }, race) =>
        status === 'failed' ? { entrant: seats[race], match, message } : [],
      ),
    ),
  };
}
