// Version 1 of the rules, as the first release played it. When one of these fails, mend the engine.
import * as core from '@bw/server-core';
import { expect, test } from 'vitest';
import { FROZEN, frozenFile, playFrozen } from './frozen.ts';

test.each(FROZEN)('%s verifies, with the same events and standings', (name, { played }) => {
  expect(playFrozen(core, frozenFile(name))).toEqual({ ...played, ok: true });
});
