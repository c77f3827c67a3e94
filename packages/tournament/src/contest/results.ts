import { stemOf } from '../folder/folder.ts';
import { type Manifest, type MatchRecord, plannedMatches } from '../folder/format.ts';
import { fixturesOf, type Records } from '../folder/records.ts';
import { leadersOf } from '../matches.ts';
import { mapSeed } from '../play/maps.ts';
import { pairSwissRound } from '../swiss.ts';
import { tallyMatches } from '../tally.ts';
import type { MatchSummary, TournamentResults } from './summary.ts';

/** In the order of the schedule. */
function finished(manifest: Manifest, records: Records): MatchRecord[] {
  return fixturesOf(manifest).flatMap((fixture) => records.get(stemOf(manifest, fixture)) ?? []);
}

/** The next Swiss round, once every match that is decided on has been played. */
export function nextGroups(manifest: Manifest, records: Records): number[][] {
  const { entrants, rounds, players } = manifest;
  if (rounds === undefined) return [];
  const matches = finished(manifest, records);
  return pairSwissRound({ entrants: entrants.length, rounds, players, matches });
}

function summaryOf(manifest: Manifest, record: MatchRecord): MatchSummary {
  const { map, seats, cycle, hash, standings } = record;
  const isSeeded = !manifest.paintedMaps?.some((painted) => painted.map === map);
  const leaders = leadersOf(record);
  const ranks = standings.toSorted((a, b) => a.race - b.race).map(({ rank }) => rank);
  return {
    map,
    ...(isSeeded && manifest.seed !== undefined && { seed: mapSeed(manifest.seed, map) }),
    ...{ seats, winner: leaders.length === 1 ? leaders[0] : null, cycle, hash },
    replay: `${stemOf(manifest, record)}.bwr`,
    ...(seats.length > 2 && { ranks }),
  };
}

export function resultsOf(manifest: Manifest, records: Records): TournamentResults {
  const { format, version, groups, ...settings } = manifest;
  const matches = finished(manifest, records);
  const scheduled = fixturesOf(manifest).length;
  const complete = matches.length === scheduled && nextGroups(manifest, records).length === 0;
  const all = Math.max(scheduled, plannedMatches(manifest), matches.length + 1);
  return {
    ...settings,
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
