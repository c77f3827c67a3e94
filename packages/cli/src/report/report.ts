import {
  type BotOutcome,
  hashWorld,
  inspectWorld,
  type MatchProgress,
  standings,
  type World,
  type WorldEvent,
} from '@bw/server-core';
import { print } from '@private/shell';
import type { ReportFlags } from '../match/flags.ts';
import type { BotOutput } from '../match/lineup.ts';
import { counted, grouped, jsonText, listed } from '../terminal/format.ts';
import { createProgress } from '../terminal/progress.ts';
import { styleOf } from '../terminal/style.ts';
import { createNarrator } from './narrator.ts';
import { formatDeparture, formatOutput } from './outcomes.ts';
import { formatPicture } from './picture.ts';
import { formatStandings, formatVerdict } from './standings.ts';
import { teamLabels } from './teams.ts';

export interface ReportSubject {
  readonly start: World;
  /** The cycle on which time is up. */
  readonly cycles: number;
  readonly names: readonly string[];
  /** Safe for a terminal. */
  readonly origin: string;
}

/** The account of a match or a replay. Results go to the output, and the rest to the error stream. */
export interface Report {
  onEvent(event: WorldEvent): void;
  onRound(progress: MatchProgress): void;
  showResult(world: World): void;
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
  const labels = teamLabels(names, style);
  const narrate = createNarrator(labels, flags.verbose === true);
  const bar = createProgress(flags.json ? process.stderr.isTTY && !flags.quiet : isFull);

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
      if (!news) return;
      bar.clear();
      print(`${style.dim(grouped(event.cycle).padStart(grouped(cycles).length))}  ${news}\n`);
    },
    onRound: (progress) =>
      bar.update((progress.cycle - start.cycle) / (cycles - start.cycle), () => caption(progress)),
    showResult: (world) => {
      bar.clear();
      if (flags.json) {
        print(
          jsonText({ cycle: world.cycle, hash: hashWorld(world), standings: standings(world) }),
        );
        return;
      }
      if (isFull) print(`\n${picture(world)}\n`);
      print(`${formatStandings(world, labels, style)}\n${formatVerdict(world, labels, style)}`);
    },
    showBots: (outcomes, outputs) => {
      for (const [race, label] of teamLabels(names, styleOf(process.stderr)).entries()) {
        const output = outputs[race] && formatOutput(outputs[race], label, flags.verbose === true);
        process.stderr.write(formatDeparture(outcomes[race], label) + (output ?? ''));
      }
    },
    remark: (text) => {
      if (isFull) print(`${style.dim(text)}\n`);
    },
  };
}
