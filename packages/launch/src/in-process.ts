// Trusted modules that play in the thread of the match.
import { basename, dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { LaunchedBot } from './bot.ts';
import { type Capture, createCapture } from './capture.ts';
import type { Copy } from './copies.ts';
import { loadModule, ownStack } from './load-module.ts';

const STACK_DEPTH = 40;

/** By the name of each copy that is playing. */
const captures = new Map<string, Capture>();
/** The names of the folders of copies. What their bots print after a match is dropped. */
const scratches = new Set<string>();

function currentStack(): string {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = STACK_DEPTH;
  const { stack = '' } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return stack;
}

/** The stack tells who is printing. An `AsyncLocalStorage` would slow every promise of the match. */
function divert(stream: NodeJS.WriteStream): void {
  const write = stream.write.bind(stream) as (...args: unknown[]) => boolean;
  stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    const stack = currentStack();
    if (![...scratches].some((name) => stack.includes(name))) return write(chunk, ...rest);
    [...captures].find(([name]) => stack.includes(name))?.[1].add(Buffer.from(chunk));
    const callback = rest.at(-1);
    if (typeof callback === 'function') process.nextTick(callback);
    return true;
  };
}

export async function launchInProcess({ root, main }: Copy): Promise<LaunchedBot> {
  if (scratches.size === 0) [process.stdout, process.stderr].forEach(divert);
  scratches.add(basename(dirname(root)));
  const name = basename(root);
  const capture = createCapture();
  captures.set(name, capture);
  const globals = new Set(Object.getOwnPropertyNames(globalThis));
  const bot = await loadModule(main);
  return {
    async bot(computer) {
      try {
        await bot(computer);
      } catch (error) {
        const stack = ownStack(error, (line) => line.includes(name));
        if (stack !== undefined && !computer.over) capture.add(Buffer.from(`${stack}\n`));
        throw error;
      }
    },
    async close() {
      // The bot has yet to hear that the match is over, and may have a last word.
      await new Promise(setImmediate);
      captures.delete(name);
      for (const key of Object.getOwnPropertyNames(globalThis))
        if (!globals.has(key)) Reflect.deleteProperty(globalThis, key);
      // The console colours values when the command's own output is coloured.
      const { text, omittedBytes } = capture.output();
      return { text: stripVTControlCharacters(text), omittedBytes };
    },
  };
}
