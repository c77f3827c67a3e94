// Playing the matches that a tournament lacks.
import { type Manifest, plannedMatches, saveManifest } from '../folder/format.ts';
import type { Folder } from '../folder/lock.ts';
import { stemOf } from '../folder/paths.ts';
import { fixturesOf, idsOf, type Records, saveMatch } from '../folder/records.ts';
import type { PlayOptions } from '../options.ts';
import type { Session } from '../play/session.ts';
import { checkMatchCount } from '../schedule.ts';
import type { Field } from './entry.ts';
import { nextGroups } from './results.ts';
import { mapOf, type Settings } from './settings.ts';

export interface Contest extends Settings, Field {
  manifest: Manifest;
  readonly records: Records;
  readonly folder?: Folder;
}

/** Plays the matches that are decided on and missing. */
async function playMissing(
  contest: Contest,
  session: Session,
  { onProgress }: PlayOptions,
): Promise<void> {
  const { manifest, records, players, folder } = contest;
  const fixtures = fixturesOf(manifest);
  const total = Math.max(fixtures.length, plannedMatches(manifest));
  onProgress?.({ played: records.size, total });
  await session.run({
    tasks: fixtures.filter((fixture) => !records.has(stemOf(manifest, fixture))),
    jobOf: ({ map, seats }) =>
      session.jobOf(
        seats.map((place) => players[place]),
        { map: mapOf(contest, map), cycles: manifest.cycles, keepsReplay: folder !== undefined },
      ),
    onResult: (fixture, result) => {
      const { replay, outputs, ...fields } = result;
      const record = { ...fields, map: fixture.map, seats: idsOf(manifest, fixture) };
      const stem = stemOf(manifest, fixture);
      if (folder) saveMatch(folder, manifest, stem, record, result);
      records.set(stem, record);
      onProgress?.({ played: records.size, total });
    },
  });
}

export async function playRounds(
  contest: Contest,
  session: Session,
  options: PlayOptions,
): Promise<void> {
  for (;;) {
    await playMissing(contest, session, options);
    const { manifest, records, folder } = contest;
    const groups = session.signal.aborted ? [] : nextGroups(manifest, records);
    if (groups.length === 0) return;
    contest.manifest = { ...manifest, groups: [...(manifest.groups ?? []), ...groups] };
    checkMatchCount(fixturesOf(contest.manifest).length);
    if (folder) saveManifest(folder, contest.manifest);
  }
}
