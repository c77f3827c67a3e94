import { inspectWorld, Rules, type Standing, standings, type World } from '@bw/server-core';
import { clock, grouped, listed } from '../terminal/format.ts';
import type { Style } from '../terminal/style.ts';
import { formatTable } from '../terminal/table.ts';

/** In the order in which the fields of a standing decide it. */
const REASONS = {
  soleSurvivor: 'with the last computer alive',
  computersDestroyed: 'on computers destroyed',
  computerDamage: 'on damage to computers',
  robotsDestroyed: 'on robots destroyed',
  robots: 'on working robots',
  robotHealth: "on its robots' health",
} as const;

function reasonOf(first: Standing, second: Standing): string | undefined {
  const fields = Object.keys(REASONS) as (keyof typeof REASONS)[];
  const decisive = fields.find((field) => first[field] !== second[field]);
  return decisive && REASONS[decisive];
}

/** Who won, when and why. */
export function formatVerdict(world: World, labels: readonly string[], style: Style): string {
  const table = standings(world);
  const time = `cycle ${grouped(world.cycle)} (${clock(world.cycle / Rules.CyclesPerSecond)})`;
  const ending = world.cycle === world.cycles ? 'Time is up' : world.over ? 'Over' : 'Stopped';
  if (table.length === 1) return `${style.bold(`${ending} at ${time}.`)}\n`;
  const leaders = table.filter(({ rank }) => rank === 1).map(({ race }) => labels[race]);
  const outcome =
    leaders.length > 1
      ? `${listed(leaders)} ${world.over ? 'draw' : 'are level'}`
      : `${leaders[0]} ${world.over ? 'wins' : 'leads'} ${reasonOf(table[0], table[1])}`;
  return `${style.bold(`${ending} at ${time}: ${outcome}.`)}\n`;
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
