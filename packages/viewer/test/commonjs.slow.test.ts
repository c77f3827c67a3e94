import { createRequire } from 'node:module';
import { drawWorld } from '@bw/viewer';
import { repositoryPath } from '@private/testing';
import { expect, test } from 'vitest';
import { gunner, record, stunner } from './scene.ts';

test('the CommonJS build draws the same, and its player loads with no DOM', async () => {
  const { world, events, replay } = await record([gunner, stunner], 4200);
  const require = createRequire(repositoryPath('package.json'));
  const { data } = require('@bw/viewer').drawWorld(world, { events });
  expect(Buffer.from(data).equals(Buffer.from(drawWorld(world, { events }).data))).toBe(true);
  expect(() => require('@bw/viewer/player').mountPlayer(null, replay)).toThrow(
    'container must be an element, got null',
  );
});
