// Version 1 of the rules, as the first release played it. When one of these fails, mend the engine.
import * as core from '@bw/server-core';
import { expect, test } from 'vitest';
import { GOLDEN_REPLAYS, goldenReplay, playGolden } from './golden-replays.ts';

test.each(GOLDEN_REPLAYS)('%s verifies, with the same events and standings', (name, { played }) => {
  expect(playGolden(core, goldenReplay(name))).toEqual({ ...played, ok: true });
});
