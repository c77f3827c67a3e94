import type { BotOutput } from '@bw/launch';
import {
  type BotOutcome,
  hashWorld,
  inspectWorld,
  type MatchProgress,
  type Note,
  type Replay,
  replayNotes,
  standings,
  type World,
  type WorldEvent,
} from '@bw/server-core';
import { counted, grouped, listed } from '@private/checks';
import { print } from '@private/shell';
import { jsonText } from '@private/shell/game-files';
import type { ReportFlags } from '../match/flags.ts';
import { createProgress } from '../terminal/progress.ts';
import { styleOf } from '../terminal/style.ts';
import { createEnergyLog } from './energy.ts';
import { createNarrator, describeNote } from './narrator.ts';
import { formatDeparture, formatOutput } from './outcomes.ts';
import { formatPicture } from './picture.ts';
import { formatStandings, formatVerdict } from './standings.ts';
import { paintedLabels } from './teams.ts';

interface ReportSubject {
  readonly start: World;
  /** The cycle on which time is up. */
  readonly cycles: number;
  readonly names: readonly string[];
  /** Safe for a terminal. */
  readonly origin: string;
}

/** The account of a match or a replay. Results go to the output, and the rest to the error stream. */
interface Report {
  onEvent(event: WorldEvent): void;
  onNote(replay: Replay, note: Note): void;
  /** A replay has no progress bar, and calls this alone. */
  sampleEnergy(progress: Pick<MatchProgress, 'cycle' | 'world'>): void;
  onRound(progress: MatchProgress): void;
  /** A replay has no outcomes. */
  showResult(world: World, outcomes?: readonly BotOutcome[]): void;
  showBots(outcomes: readonly BotOutcome[], outputs: readonly BotOutput[]): void;
  /** A closing remark, which `--json` and `--quiet` leave out. */
  remark(text: string): void;
}

function caption({ cycle, world }: MatchProgress): string {
  const { computers, robots } = inspectWorld(world());
  const healths = computers.map(({ health }) => health).join(':');
  return `cycle ${grouped(cycle)}, health ${healths}, ${counted(robots.length, 'robot')}`;
}

/** Prints the heading at once. */
export function openReport(subject: ReportSubject, flags: ReportFlags): Report {
  const { start, cycles, names, origin } = subject;
  const isFull = !flags.json && !flags.quiet;
  const style = styleOf();
  const labels = paintedLabels(names, style);
  const narrate = createNarrator(labels, flags.verbose === true);
  const bar = createProgress(flags.json ? process.stderr.isTTY && !flags.quiet : isFull);
  const energy = isFull ? createEnergyLog(start) : undefined;
  let live: MatchProgress | undefined;

  function tell(cycle: number, news: string): void {
    bar.clear();
    print(`${style.dim(grouped(cycle).padStart(grouped(cycles).length))}  ${news}\n`);
  }

  function mentionNotes(): void {
    const count = live ? replayNotes(live.replay()).length : 0;
    const where = '--watch shows notes, and so does bw replay FILE --verbose';
    if (count > 0) print(`${style.dim(`${counted(count, 'note')}: ${where}.`)}\n`);
  }

  function picture(world: World): string {
    const { computers, robots } = inspectWorld(world);
    const deadComputers = computers.filter(({ health }) => health === 0).map(({ race }) => race);
    const scene = { terrain: world.terrain, before: start.terrain, robots, deadComputers };
    return formatPicture(scene, labels, style);
  }

  if (isFull) {
    const { width, height } = start.terrain;
    const players = labels.length === 2 ? labels.join(' against ') : listed(labels);
    const setting = `${origin}, ${width} × ${height}, ${counted(cycles, 'cycle')} at most`;
    print(`${style.bold(`Bubble World: ${players}`)}\n${style.dim(setting)}\n\n`);
  }
  return {
    onEvent: (event) => {
      const news = isFull && narrate(event);
      if (news) tell(event.cycle, news);
    },
    onNote: (replay, note) => {
      if (isFull) tell(note.cycle, describeNote(replay, note, labels[note.race]));
    },
    sampleEnergy: (progress) => energy?.onRound(progress),
    onRound: (progress) => {
      live = progress;
      energy?.onRound(progress);
      bar.update((progress.cycle - start.cycle) / (cycles - start.cycle), () => caption(progress));
    },
    showResult: (world, outcomes) => {
      bar.clear();
      if (flags.json) {
        const result = { cycle: world.cycle, hash: hashWorld(world), standings: standings(world) };
        const brief = outcomes?.map(({ status, cycle, message }) => ({ status, cycle, message }));
        print(jsonText({ ...result, outcomes: brief }));
        return;
      }
      if (energy) print(`\n${picture(world)}\n${energy.format(world, labels, style)}\n`);
      print(`${formatStandings(world, labels, style)}\n${formatVerdict(world, labels, style)}`);
      if (isFull) mentionNotes();
    },
    showBots: (outcomes, outputs) => {
      for (const [race, label] of paintedLabels(names, styleOf(process.stderr)).entries()) {
        const output = outputs[race] && formatOutput(outputs[race], label, flags.verbose === true);
        process.stderr.write(formatDeparture(outcomes[race], label) + (output ?? ''));
      }
    },
    remark: (text) => {
      if (isFull) print(`${style.dim(text)}\n`);
    },
  };
}
