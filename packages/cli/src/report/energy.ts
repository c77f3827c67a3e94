import { inspectWorld, type MatchProgress, Rules, type World } from '@bw/server-core';
import { grouped } from '@private/checks';
import widthOf from 'string-width';
import type { Style } from '../terminal/style.ts';
import { formatTable } from '../terminal/table.ts';
import { TEAM_COLORS } from './teams.ts';

const BARS = '▁▂▃▄▅▆▇█';
const FEWEST_COLUMNS = 10;
const MOST_COLUMNS = 60;
const LAST_TITLE = 'At the end';
/** With this many, every other sample is dropped and the next ones come half as often. */
const MOST_SAMPLES = 4 * MOST_COLUMNS;

/** The energy of each computer, at even intervals from the start of a match. */
interface EnergyLog {
  onRound(progress: Pick<MatchProgress, 'cycle' | 'world'>): void;
  /** A line of bars for each player, all to one scale. */
  format(end: World, labels: readonly string[], style: Style): string;
}

function energiesOf(world: World): number[] {
  return inspectWorld(world).computers.map(({ energy }) => energy);
}

export function createEnergyLog(start: World): EnergyLog {
  let samples = [energiesOf(start)];
  let gap: number = Rules.RoundCycles;
  return {
    onRound({ cycle, world }) {
      if (cycle !== start.cycle + samples.length * gap) return;
      if (samples.push(energiesOf(world())) < MOST_SAMPLES) return;
      samples = samples.filter((_, i) => i % 2 === 0);
      gap *= 2;
    },
    format(end, labels, style) {
      const last = energiesOf(end);
      const room =
        style.width -
        Math.max(...labels.map((label) => widthOf(label))) -
        `    ${LAST_TITLE}`.length;
      const count = Math.max(FEWEST_COLUMNS, Math.min(MOST_COLUMNS, room));
      const columns = Array.from({ length: count }, (_, column) => {
        const elapsed = ((end.cycle - start.cycle) * column) / (count - 1);
        return column === count - 1 ? last : (samples[Math.floor(elapsed / gap)] ?? last);
      });
      const most = Math.max(1, ...columns.flat());
      const bars = (race: number): string =>
        columns.map((all) => BARS[Math.round((all[race] / most) * (BARS.length - 1))]).join('');
      return formatTable<number>(
        [
          { title: 'Bot', isText: true, cell: (race) => labels[race] },
          {
            title: `Energy over time, 0 to ${grouped(most)}`,
            isText: true,
            cell: (race) => style.paint(bars(race), TEAM_COLORS[race]),
          },
          { title: LAST_TITLE, cell: (race) => grouped(last[race]) },
        ],
        [...labels.keys()],
        style,
      );
    },
  };
}
