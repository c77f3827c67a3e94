// The process of one bot module: `node bot-runner.js MODULE HOST PORT`.
import { pathToFileURL } from 'node:url';
import { runBot } from '@bw/net';
import type { Bot } from '@bw/server-core';
import { errorCode } from '@private/shell';
import { provideLibraries } from './bots/provided.ts';

const [path, host, port] = process.argv.slice(2);
const OWN_FOLDER = new URL('.', import.meta.url).href;

async function loadBot(): Promise<Bot> {
  await provideLibraries();
  const { default: exported } = await import(pathToFileURL(path).href);
  // A module compiled to CommonJS has its default export one level down.
  const bot = typeof exported === 'function' ? exported : exported?.default;
  if (typeof bot === 'function') return bot;
  throw new Error('its default export must be a bot: export default async (computer) => { … }');
}

/** A module that cannot be loaded still takes its seat, to tell the server why. */
function failingBot(error: unknown): Bot {
  const isTypeScript = errorCode(error) === 'ERR_UNKNOWN_FILE_EXTENSION';
  const cure = `Node ${process.version} does not run TypeScript: compile it to JavaScript first`;
  return () => Promise.reject(isTypeScript ? new Error(cure) : error);
}

/** The lines of a stack that are in the bot's own code. */
function ownFrames(error: unknown): string[] {
  const lines = error instanceof Error ? String(error.stack).split('\n') : [];
  const isOurs = (line: string): boolean =>
    line.includes(OWN_FOLDER) || line.includes('/net/dist/');
  return lines.filter(
    (line) => /^\s+at .*:\d+/.test(line) && !/node:|data:/.test(line) && !isOurs(line),
  );
}

// Otherwise Node keeps what a busy bot prints in memory, and loses it when the process ends.
for (const stream of [process.stdout, process.stderr])
  (stream as { _handle?: { setBlocking?(on: boolean): void } })._handle?.setBlocking?.(true);

try {
  await runBot(await loadBot().catch(failingBot), { host, port: Number(port) });
} catch (error) {
  const frames = ownFrames(error);
  if (frames.length > 0) console.error([String(error), ...frames].join('\n'));
  else if (error instanceof SyntaxError) {
    // Only Node knows the file and the line, and it prints them for an error that nobody catches.
    error.stack = String(error);
    throw error;
  }
  process.exit(1);
}
// A timer that the bot left running must not keep the command waiting.
process.exit(0);
