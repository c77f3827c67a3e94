// Checks an engine against golden/rules-v1. It takes the engine as an argument, so that altered ones
// can be tried too.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

export const goldenReplay = (name) =>
  readFileSync(new URL(`../golden/rules-v1/${name}`, import.meta.url));

/** The name of each file, with what the first release made of it. */
export const GOLDEN_REPLAYS = Object.entries(JSON.parse(goldenReplay('index.json')));

export function digest(value) {
  const sorted = (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort()) : each;
  return createHash('sha256').update(JSON.stringify(value, sorted)).digest('hex').slice(0, 16);
}

/** What an engine makes of a replay, in the terms of index.json. */
export function playGolden(engine, bytes) {
  const { replay, message } = engine.decodeReplay(bytes);
  if (!replay) return { message };
  const events = [];
  const { ok, world } = engine.verifyReplay(replay, { onEvent: (event) => events.push(event) });
  // A replay holds its first world whole, so only a new one shows the numbers that a match starts with.
  const fresh = engine.createWorld({ terrain: replay.start.terrain });
  return {
    ok,
    hash: engine.hashWorld(world),
    events: digest(events.map(({ byId, launch, ...asFirstReleased }) => asFirstReleased)),
    standings: digest(engine.standings(world)),
    details: digest(engine.inspectWorld(world)),
    startsByDefault: engine.hashWorld(fresh) === engine.hashWorld(replay.start),
  };
}
