import { inspectWorld, Rules, type Standing, standings, type World } from '@bw/server-core';
import { describeOutcome } from '@bw/viewer';
import { grouped } from '@private/checks';
import { clock } from '../terminal/clock.ts';
import type { Style } from '../terminal/style.ts';
import { formatTable } from '../terminal/table.ts';

/** Who won, when and why. */
export function formatVerdict(world: World, labels: readonly string[], style: Style): string {
  const time = `cycle ${grouped(world.cycle)} (${clock(world.cycle / Rules.CyclesPerSecond)})`;
  const ending = world.cycle === world.cycles ? 'Time is up' : world.over ? 'Over' : 'Stopped';
  const outcome = describeOutcome(standings(world), labels, { over: world.over });
  return `${style.bold(`${ending} at ${time}${outcome && `: ${outcome}`}.`)}\n`;
}

export function formatStandings(world: World, labels: readonly string[], style: Style): string {
  const { computers } = inspectWorld(world);
  return formatTable<Standing>(
    [
      { title: 'Rank', cell: ({ rank }) => String(rank) },
      { title: 'Bot', isText: true, cell: ({ race }) => labels[race] },
      { title: 'Computer\nhealth', cell: ({ race }) => String(computers[race].health || 'dead') },
      { title: 'Computers\ndestroyed', cell: (row) => String(row.computersDestroyed) },
      { title: 'Damage\ndealt', cell: (row) => grouped(row.computerDamage) },
      { title: 'Robots\ndestroyed', cell: (row) => String(row.robotsDestroyed) },
      { title: 'Working\nrobots', cell: (row) => String(row.robots) },
      { title: 'Their\nhealth', cell: (row) => grouped(row.robotHealth) },
    ],
    standings(world),
    style,
  );
}
