import { Item } from '@bw/r42-vm';
import { encodeReplay, encodeWorld } from '@bw/server-core';
import { replay, seeker, signal, terrain, world } from '../samples.ts';
import { each, good, nothing } from '../table.ts';

const timings = { 'factory?': 1, 'dig?': 1 };

export const entry = '@bw/server-core';

export const calls = {
  createWorld: good({
    options: { terrain, 'cycles?': 84, 'timings?': timings, 'remoteWrites?': false },
  }),
  placeRobot: good(
    {
      world,
      options: {
        race: 0,
        'tools?': [Item.Launch],
        'missiles?': 1,
        'program?': [1, 1],
        'address?': 0,
        'sticks?': 1,
      },
    },
    { 'program[]': 'negative' },
  ),
  advance: good({ world, cycles: 1, 'options?': { onEvent: nothing } }, { cycles: 'huge' }),
  applyRequest: good({ world, race: 0, request: { type: 'orderItem', item: Item.Robot } }),
  ...each('inspectWorld listRobots standings hashWorld encodeWorld', good({ world })),
  robotCpu: good({ world, race: 0, id: 0 }),
  decodeWorld: good({ bytes: encodeWorld(world) }),
  playMatch: good({
    options: {
      terrain,
      bots: [nothing, nothing],
      'cycles?': 84,
      'timings?': timings,
      'remoteWrites?': false,
      'names?': ['a', 'b'],
      'signal?': signal,
      ...each('onEvent? onRound?', nothing),
    },
  }),
  'playMatch from a world': good({
    options: { world, bots: [nothing, nothing], 'cycles?': 42, 'pace?': async () => {} },
  }),
  ...each('encodeReplay createSeeker replayRequests', good({ replay })),
  playRound: good(
    { world, requests: [undefined, undefined], 'options?': { onEvent: nothing } },
    { requests: 'sparse', 'requests[]': 'missing foreign' },
  ),
  forkCycle: good({ replay, cycle: 1 }),
  resumeBot: good({ bot: nothing, options: { replay, race: 0, cycle: 0, 'fallback?': nothing } }),
  decodeReplay: good({ bytes: encodeReplay(replay) }),
  verifyReplay: good({ replay, 'options?': { onEvent: nothing } }),
  worldAt: good({ replay, cycle: 1, 'options?': { onEvent: nothing } }),
  seek: good({ seeker, cycle: 1 }),
  seekTowards: good({ seeker, cycle: 1, limit: 1 }, { limit: 'huge' }),
  extendSeeker: good({ seeker, replay }),
};
