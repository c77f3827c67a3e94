import { pathToFileURL } from 'node:url';
import type { Bot } from '@bw/server-core';

const NO_BOT = 'its default export must be a bot: export default async (computer) => { … }';

/**
 * A module that cannot be loaded still takes its seat, to tell the server why. `onError` gets what its
 * own code throws before the match is over.
 */
export async function loadModule(path: string, onError: (error: unknown) => void): Promise<Bot> {
  const loading = import(pathToFileURL(path).href);
  await loading.catch(() => {});
  return async (computer) => {
    try {
      const { default: exported } = await loading;
      // A module compiled to CommonJS has its default export one level down.
      const bot = typeof exported === 'function' ? exported : exported?.default;
      if (typeof bot === 'function') return await bot(computer);
    } catch (error) {
      if (!computer.over) onError(error);
      throw error;
    }
    throw new Error(NO_BOT);
  };
}
