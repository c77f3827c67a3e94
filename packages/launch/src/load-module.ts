import { pathToFileURL } from 'node:url';
import type { Bot } from '@bw/server-core';

/**
 * A module that cannot be loaded still takes its seat, to tell the server why. `onError` gets what its
 * own code throws before the match is over.
 */
export async function loadModule(
  path: string,
  onError: (error: unknown, isLoading: boolean) => void,
): Promise<Bot> {
  let bot: Bot;
  try {
    const { default: exported } = await import(pathToFileURL(path).href);
    // A module compiled to CommonJS has its default export one level down.
    bot = typeof exported === 'function' ? exported : exported?.default;
  } catch (error) {
    onError(error, true);
    return () => Promise.reject(error);
  }
  return async (computer) => {
    if (typeof bot !== 'function')
      throw new Error('its default export must be a bot: export default async (computer) => { … }');
    const playing = (async () => bot(computer))();
    // With a second handler, V8 also leaves our own calls out of the error's stack.
    playing.catch((error) => computer.over || onError(error, false));
    await playing;
  };
}
