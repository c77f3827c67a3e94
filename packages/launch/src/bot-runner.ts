// The process of one bot:
//   in-place-module MODULE HOST PORT
//   module MODULE HOST PORT
//   sandboxed-module MODULE
//   sandboxed-executable PROGRAM [ARGUMENT...]
// A sandbox has no network, and its one connection is descriptor 3.
import { once } from 'node:events';
import { type AddressInfo, createServer, Socket } from 'node:net';
import { BASE_PORT } from '@bw/net';
import { BlockingSocket, type ConnectOptions, runBot } from '@bw/net/internal';
import { provideLibraries } from './libraries.ts';
import { loadModule } from './load-module.ts';

const LOOPBACK = '127.0.0.1';
const CONNECTION = 3;
const CANNOT_START = 127;
const SIGNALLED = 128;

/**
 * V8 would spend a quarter of a short match optimising code that hardly runs again. Code that is
 * really hot is still optimised, a few milliseconds later.
 */
function optimiseLater(): void {
  const isNode20 = process.versions.node.startsWith('20.');
  const flag = isNode20 ? '--interrupt-budget=2000000' : '--invocation-count-for-turbofan=90000';
  process.getBuiltinModule('node:v8').setFlagsFromString(flag);
}

async function runModule(path: string, options: ConnectOptions): Promise<number> {
  // Otherwise Node keeps what a busy bot prints in memory, and loses it when the process ends.
  for (const stream of [process.stdout, process.stderr])
    (stream as { _handle?: { setBlocking?(on: boolean): void } })._handle?.setBlocking?.(true);
  process.setSourceMapsEnabled(path.endsWith('.compiled.mjs'));
  let syntaxError: Error | undefined;
  const bot = await loadModule(path, (error, isLoading) => {
    if (isLoading && error instanceof SyntaxError) syntaxError = error;
    else if (error instanceof Error) console.error(error.stack);
  });
  // Only now, since a changed flag voids the compiled code that comes with Node.
  optimiseLater();
  try {
    await runBot(bot, { ...options, connectMs: Infinity });
    return 0;
  } catch {
    // Only Node knows the file and the line, and it prints them for an error that nobody catches.
    if (syntaxError) throw Object.assign(syntaxError, { stack: String(syntaxError) });
    return 1;
  }
}

/** An executable dials a port, so the sandbox's own loopback leads to the connection. */
async function relayExecutable([file, ...args]: readonly string[]): Promise<number> {
  const [{ spawn }, { constants }] = [await import('node:child_process'), await import('node:os')];
  let relayed: Promise<unknown> | undefined;
  const server = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    server.close();
    const outside = new Socket({ fd: CONNECTION, allowHalfOpen: true });
    client.on('error', () => outside.end()).pipe(outside);
    outside.on('error', () => client.destroy()).pipe(client);
    relayed = once(outside, 'finish').catch(() => {});
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const port = (server.address() as AddressInfo).port - BASE_PORT;
  const child = spawn(file, [...args, LOOPBACK, String(port)], { stdio: 'inherit' });
  try {
    const [code, signal] = await once(child, 'exit');
    await relayed;
    return code ?? SIGNALLED + constants.signals[signal as NodeJS.Signals];
  } catch {
    console.error(
      `cannot start ${file}: the sandbox lacks it, or the interpreter on its first line`,
    );
    return CANNOT_START;
  }
}

function run(mode: string, words: readonly string[]): Promise<number> {
  const [path, host, port] = words;
  if (mode === 'sandboxed-executable') return relayExecutable(words);
  if (mode === 'sandboxed-module')
    return runModule(path, { socket: new BlockingSocket(CONNECTION) });
  if (mode === 'in-place-module') provideLibraries(import.meta.dirname);
  return runModule(path, { host, port: Number(port) });
}

// A bot that waits for nothing is ended by its budget, as it would be with an open socket.
setInterval(() => {}, 2 ** 30);
// A timer that the bot left running must not keep the command waiting.
process.exit(await run(process.argv[2], process.argv.slice(3)));
