import { fileURLToPath } from 'node:url';
import { assemble, encodeObject, type R42Object } from '@bw/r42-asm';
import cBot from '../../../net/c/bot.c?raw';
import cLibrary from '../../../net/c/libclient.c?raw';
import cHeader from '../../../net/c/libclient.h?raw';
import cMakefile from '../../../net/c/Makefile?raw';
import cRobot from '../../../net/c/robot.s?raw';
import cTypes from '../../../net/c/types.h?raw';
import pascalBot from '../../../net/pascal/bot.pas?raw';
import pascalLibrary from '../../../net/pascal/libclient.inc?raw';
import pascalMakefile from '../../../net/pascal/Makefile?raw';
import pascalRobot from '../../../net/pascal/robot.s?raw';
import pythonLibrary from '../../../net/python/libclient.py?raw';
import jsBot from '../../templates/bot.mjs.txt?raw';
import tsBot from '../../templates/bot.ts.txt?raw';
import pythonBot from '../../templates/python/bot.py?raw';
import pythonMakefile from '../../templates/python/Makefile?raw';
import moduleReadme from '../../templates/README.md.txt?raw';
import readme from '../../templates/README.native.md.txt?raw';
import pythonReadme from '../../templates/README.python.md.txt?raw';
import robot from '../../templates/robot.s?raw';
import robotTest from '../../templates/robot.test.mjs.txt?raw';

/** A project that beats `idle` as it stands. */
export interface Template {
  /** Contents by file name. */
  readonly files: Readonly<Record<string, string | Uint8Array>>;
  /** The file that is run as it is. */
  readonly executable?: string;
  /** The commands that play its first match, from inside its folder. */
  readonly firstSteps: readonly string[];
}

/** An absolute path, for the POSIX shell that runs a Makefile's recipes. */
function shellWord(path: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

/** `bw` may have been run through npx or by its path, and then `make` would not find `AsmR42`. */
function withOwnAssembler(makefile: string): string {
  const path = shellWord(fileURLToPath(new URL('./asmr42.js', import.meta.url)));
  const command = `node ${path.replace(/[$#]/g, (sign) => (sign === '$' ? '$$' : '\\#'))}`;
  return makefile.replace(
    'ASMR42 ?= AsmR42\n',
    () =>
      `ifeq ($(shell command -v AsmR42),)\nASMR42 ?= ${command}\nelse\nASMR42 ?= AsmR42\nendif\n`,
  );
}

function moduleProject(ending: string, bot: string): Template {
  const inLanguage = (text: string): string => text.replaceAll('.mjs', ending);
  const files = {
    [`bot${ending}`]: bot,
    'robot.s': robot,
    [`robot.test${ending}`]: inLanguage(robotTest),
  };
  return {
    files: { ...files, 'README.md': inLanguage(moduleReadme) },
    firstSteps: [`bw play bot${ending} idle`],
  };
}

/** The first of `sources` is the bot, and the second declares its routines. */
function compiledProject(
  makefile: string,
  stream: string,
  sources: Record<string, string>,
): Template {
  const [main, library] = Object.keys(sources);
  const blanks: Record<string, string> = { main, library, stream };
  const text = readme.replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
  return {
    files: { ...sources, Makefile: withOwnAssembler(makefile), 'README.md': text },
    firstSteps: ['make', 'bw play ./bot idle'],
  };
}

/** It comes with its program assembled, so that the first match needs no other tool. */
function pythonProject(): Template {
  const object = encodeObject(assemble(cRobot, { file: 'robot.s' }).object as R42Object);
  const sources = {
    'bot.py': pythonBot,
    'robot.s': cRobot,
    'robot.o': object,
    'libclient.py': pythonLibrary,
  };
  return {
    files: { ...sources, Makefile: withOwnAssembler(pythonMakefile), 'README.md': pythonReadme },
    executable: 'bot.py',
    firstSteps: ['bw play bot.py idle'],
  };
}

const C_SOURCES = {
  'bot.c': cBot,
  'libclient.h': cHeader,
  'libclient.c': cLibrary,
  'types.h': cTypes,
};
const PASCAL_SOURCES = { 'bot.pas': pascalBot, 'libclient.inc': pascalLibrary };

/** By the value of `--lang`. */
export const TEMPLATES: Readonly<Record<string, () => Template>> = {
  js: () => moduleProject('.mjs', jsBot),
  ts: () => moduleProject('.ts', tsBot),
  c: () => compiledProject(cMakefile, 'stderr', { ...C_SOURCES, 'robot.s': cRobot }),
  pascal: () =>
    compiledProject(pascalMakefile, 'StdErr', { ...PASCAL_SOURCES, 'robot.s': pascalRobot }),
  python: pythonProject,
};
