import { connect, listen, runBot, serve } from '@bw/net';
import { terrain } from '../samples.ts';
import { each, good, nothing } from '../table.ts';

const BUDGET = 'fraction Infinity';

// The address is never spoilt: it stays that of a server which this test has just opened.
const HERE = { host: '127.0.0.1', port: 'any' };
const serverOptions = {
  'onJoin?': nothing,
  ...each('connectMs? greetingMs? thinkMs? totalThinkMs?', 60_000),
};
const SERVER = each('connectMs greetingMs thinkMs totalThinkMs', BUDGET);
const clientOptions = { 'token?': 'secret', 'connectMs?': 60_000 };

async function whileServing(options, join = nothing) {
  const stop = new AbortController();
  const { host, port, result } = await serve({ ...options, ...HERE, signal: stop.signal });
  try {
    await join({ host, port });
  } finally {
    stop.abort();
    await result;
  }
}

function withServer({ token }, join) {
  const tokens = [token === 'secret' ? token : undefined];
  return whileServing({ terrain, cycles: 84, opponents: [nothing], tokens }, join);
}

export const entry = '@bw/net';

export const calls = {
  listen: {
    ...good(
      { seats: 1, 'tokens?': ['secret'], ...serverOptions },
      { ...SERVER, tokens: 'sparse', 'tokens[]': 'missing' },
    ),
    through: async (options) => (await listen({ ...options, ...HERE })).close(),
  },
  serve: {
    ...good(
      { terrain, 'opponents?': [nothing], 'cycles?': 84, 'realTime?': false, ...serverOptions },
      { ...SERVER, realTime: 'fraction' },
    ),
    through: whileServing,
  },
  connect: {
    ...good(clientOptions, { connectMs: BUDGET }),
    through: (options) => withServer(options, (address) => connect({ ...options, ...address })),
  },
  runBot: {
    ...good({ bot: nothing, ...clientOptions }, { connectMs: BUDGET }),
    through: ({ bot, ...options }) =>
      withServer(options, (address) => runBot(bot, { ...options, ...address })),
  },
};
