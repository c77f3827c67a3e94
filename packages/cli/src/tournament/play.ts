import { UserError } from '@private/shell';
import type { BotSpec } from '../bots/spec.ts';
import { clock, grouped } from '../terminal/format.ts';
import { createProgress } from '../terminal/progress.ts';
import { fingerprintOf } from './entrants.ts';
import { claimFolder, loadMatch, saveMatch } from './folder.ts';
import type { Manifest, MatchRecord } from './format.ts';
import type { Job, JobResult } from './job.ts';
import { runPool } from './pool.ts';
import { type Fixture, mapSeed, schedule } from './schedule.ts';

export interface TournamentPlan {
  readonly manifest: Manifest;
  /** One for each entrant. */
  readonly specs: readonly BotSpec[];
  readonly budgets: Job['budgets'];
  readonly workers: number;
  readonly folder?: string;
  readonly showsProgress: boolean;
}

function jobOf({ manifest, specs, budgets }: TournamentPlan, { map, seats }: Fixture): Job {
  const { seed, style, width, height, cycles, entrants } = manifest;
  return {
    recipe: { seed: mapSeed(seed, map), style, width, height },
    cycles,
    bots: seats.map((place) => specs[place]),
    names: seats.map((place) => entrants[place].name),
    budgets,
  };
}

/** A bot's file is read again for each match, so an edit would mix two bots under one name. */
function checkUnchanged({ manifest, specs }: TournamentPlan, { seats }: Fixture): void {
  for (const place of seats) {
    const { name, fingerprint } = manifest.entrants[place];
    if (fingerprintOf(specs[place]) !== fingerprint)
      throw new UserError(`${name} changed during the tournament: put it back to go on`);
  }
}

/** Plays the matches that the folder lacks, and gives all the finished ones in the schedule's order. */
export async function playTournament(
  plan: TournamentPlan,
  signal: AbortSignal,
): Promise<MatchRecord[]> {
  const { manifest, folder, workers } = plan;
  const fixtures = schedule(manifest.entrants.length, manifest.maps);
  if (folder !== undefined) claimFolder(folder, manifest);
  const records = fixtures.map((fixture) =>
    folder === undefined ? undefined : loadMatch(folder, manifest, fixture),
  );
  const tasks = [...fixtures.entries()].filter(([index]) => records[index] === undefined);
  const [all, kept] = [fixtures.length, fixtures.length - tasks.length];
  if (kept > 0 && plan.showsProgress)
    process.stderr.write(
      `Resuming: ${grouped(kept)} of ${grouped(all)} matches are already played.\n`,
    );

  const bar = createProgress(plan.showsProgress);
  const started = performance.now();
  let done = kept;
  function caption(): string {
    const secondsEach = (performance.now() - started) / 1000 / (done - kept);
    const left = done > kept && done < all ? `, ${clock(secondsEach * (all - done))} left` : '';
    return `${grouped(done)} of ${grouped(all)} matches${left}`;
  }
  function onResult([index, fixture]: [number, Fixture], { replay, ...result }: JobResult): void {
    checkUnchanged(plan, fixture);
    const record: MatchRecord = { map: fixture.map, seats: [...fixture.seats], ...result };
    if (folder !== undefined) saveMatch(folder, manifest, record, Buffer.from(replay, 'base64'));
    records[index] = record;
    bar.update(++done / all, caption);
  }
  try {
    bar.update(done / all, caption);
    await runPool({
      tasks,
      workers,
      signal,
      jobOf: ([, fixture]) => jobOf(plan, fixture),
      onResult,
    });
  } finally {
    bar.clear();
  }
  return records.filter((record) => record !== undefined);
}
