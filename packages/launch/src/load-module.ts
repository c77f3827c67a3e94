import { pathToFileURL } from 'node:url';
import type { Bot } from '@bw/server-core';
import { errorCode } from '@private/shell';
import { provideLibraries } from './provided.ts';

let provided: Promise<void> | undefined;

async function importBot(path: string): Promise<Bot> {
  const { default: exported } = await import(pathToFileURL(path).href);
  // A module compiled to CommonJS has its default export one level down.
  const bot = typeof exported === 'function' ? exported : exported?.default;
  if (typeof bot === 'function') return bot;
  throw new Error('its default export must be a bot: export default async (computer) => { … }');
}

/** A module that cannot be loaded still takes its seat, to tell the server why. */
export async function loadModule(path: string): Promise<Bot> {
  provided ??= provideLibraries();
  await provided;
  return importBot(path).catch((error) => {
    const isTypeScript = errorCode(error) === 'ERR_UNKNOWN_FILE_EXTENSION';
    const hint = `Node ${process.version} does not run TypeScript: compile it to JavaScript first`;
    return () => Promise.reject(isTypeScript ? new Error(hint) : error);
  });
}

/** The error with the lines of its stack that are in the bot's own code, if it has any. */
export function ownStack(error: unknown, isOwn: (line: string) => boolean): string | undefined {
  const lines = error instanceof Error ? String(error.stack).split('\n') : [];
  const frames = lines.filter((line) => /^\s+at .*:\d+/.test(line) && isOwn(line));
  return frames.length > 0 ? [String(error), ...frames].join('\n') : undefined;
}
