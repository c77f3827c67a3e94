import { Item } from '@bw/r42-vm';
import { builder } from './tools/builder.ts';
import { jackhammer } from './tools/jackhammer.ts';
import { launcher } from './tools/launcher.ts';
import { stunRay } from './tools/stun-ray.ts';
import type { Ruleset } from './world/draft.ts';
import type { World } from './world/state.ts';

type Version = Pick<Ruleset, 'tools' | 'items'>;

function withTools(tools: Ruleset['tools']): Version {
  const ids = Object.keys(tools).map(Number) as Item[];
  return { tools, items: [...ids, Item.Missile, Item.Ram, Item.Robot] };
}

/** What each version of the rules has of its own. A row that was released never changes. */
const VERSIONS: Readonly<Record<number, Version>> = {
  1: withTools({
    [Item.Build]: builder,
    [Item.Hammer]: jackhammer,
    [Item.Stun]: stunRay,
    [Item.Launch]: launcher,
  }),
};

/** The items that go on an arm, in a version of the rules. */
export function toolItems(version: number): Item[] {
  return Object.keys(VERSIONS[version].tools).map(Number) as Item[];
}

/** A stock has a count for each id up to that of the last item. */
export function stockLength({ items }: Ruleset): number {
  return Math.max(...items) + 1;
}

export function rulesetOf(world: Pick<World, 'rules' | 'timings' | 'remoteWrites'>): Ruleset {
  return {
    timings: world.timings,
    writeReach: world.remoteWrites ? 'anywhere' : 'zone',
    tools: VERSIONS[world.rules].tools,
    items: VERSIONS[world.rules].items,
  };
}
