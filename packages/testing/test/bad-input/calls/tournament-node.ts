import { once } from 'node:events';
import { createServer } from 'node:net';
import { compareBots, readTournament, runTournament, runWorker } from '@bw/tournament/node';
import { repositoryPath } from '@private/testing';
import { terrain } from '../samples.ts';
import { good, nothing } from '../table.ts';

// Each call is stopped before it starts, so none plays a match or opens a connection.
const signal = AbortSignal.abort();
const SEED = 'negative huge mistyped';

const playOptions = {
  ...{ 'seed?': 1, 'style?': 'flat', 'width?': 128, 'height?': 128, 'cycles?': 42, 'maps?': 1 },
  ...{ 'remoteWrites?': false, 'sandbox?': false, 'inProcess?': true, 'workers?': 1 },
  'budgets?': { 'thinkMs?': 1000 },
  ...{ 'onNotice?': nothing, 'onProgress?': nothing },
};
const PLAY = { seed: SEED, budgets: 'foreign', 'budgets.thinkMs': 'fraction huge Infinity' };

export const entry = '@bw/tournament/node';

export const calls = {
  runTournament: {
    ...good(
      {
        ...{ bots: ['idle', 'idle'], ...playOptions, 'players?': 2, 'rounds?': 1 },
        ...{ 'paintedMaps?': [{ name: 'a', terrain }], 'secretSeed?': true, 'replace?': true },
        ...{ 'withdraw?': [], 'asText?': String },
      },
      PLAY,
    ),
    through: (options) => runTournament({ ...options, signal }),
  },
  compareBots: {
    ...good({ newBot: 'idle', oldBot: 'idle', 'against?': ['idle'], ...playOptions }, PLAY),
    through: (options) => compareBots({ ...options, signal }),
  },
  readTournament: {
    ...good({
      folder: repositoryPath('packages/cli/test/golden/tournament-1'),
      'options?': { onNotice: nothing },
    }),
    through: ({ folder, options }) => readTournament(folder, options),
  },
  runWorker: {
    ...good({ 'workers?': 1, 'sandbox?': true, 'onNotice?': nothing, 'onMatch?': nothing }),
    through: async (options) => {
      const server = createServer().listen(0, '127.0.0.1');
      await once(server, 'listening');
      const queue = `redis://127.0.0.1:${server.address().port}`;
      return runWorker({ ...options, queue, signal }).finally(() => server.close());
    },
  },
};
