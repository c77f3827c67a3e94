// Trusted modules that play in the thread of the match.
import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import type { LaunchedBot } from './bot.ts';
import { createCapture } from './capture.ts';
import { OUTPUTS } from './compile.ts';
import { loadModule } from './load-module.ts';

const outputs = new Map<string, object>();

/** `path` is a compiled module, which takes its `console` and its streams from `outputs`. */
export async function launchInProcess(path: string): Promise<LaunchedBot> {
  const capture = createCapture();
  const stdout = new Writable({ write: (chunk, _, done) => done(void capture.add(chunk)) });
  const console = new Console({ stdout, colorMode: false });
  const url = pathToFileURL(path).href;
  Object.assign(globalThis, { [OUTPUTS]: outputs.set(url, { console, stdout, stderr: stdout }) });
  process.setSourceMapsEnabled(true);
  const globals = new Set(Object.getOwnPropertyNames(globalThis));
  const bot = await loadModule(
    path,
    (error) => error instanceof Error && console.error(error.stack),
  );
  outputs.delete(url);
  return {
    bot,
    async close() {
      // The bot has yet to hear that the match is over, and may have a last word.
      await new Promise(setImmediate);
      for (const key of Object.getOwnPropertyNames(globalThis))
        if (!globals.has(key)) Reflect.deleteProperty(globalThis, key);
      return capture.output();
    },
  };
}
