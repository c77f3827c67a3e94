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
import pythonBot from '../../templates/python/bot.py?raw';
import pythonMakefile from '../../templates/python/Makefile?raw';
import readme from '../../templates/README.native.md.txt?raw';
import pythonReadme from '../../templates/README.python.md.txt?raw';
import type { Template } from './template.ts';

/** Built beside the command. */
const ASSEMBLER = './asmr42.js';

/** An absolute path, for the POSIX shell that runs a Makefile's recipes. */
function shellWord(path: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

/** `bw` may have been run through npx or by its path, and then `make` would not find `AsmR42`. */
function withOwnAssembler(makefile: string): string {
  const path = shellWord(fileURLToPath(new URL(ASSEMBLER, import.meta.url)));
  const command = `node ${path.replace(/[$#]/g, (sign) => (sign === '$' ? '$$' : '\\#'))}`;
  return makefile.replace(
    'ASMR42 ?= AsmR42\n',
    () =>
      `ifeq ($(shell command -v AsmR42),)\nASMR42 ?= ${command}\nelse\nASMR42 ?= AsmR42\nendif\n`,
  );
}

function project(
  makefile: string,
  sources: Readonly<Record<string, string>>,
  blanks: Readonly<Record<string, string>>,
): Template {
  return {
    files: {
      ...sources,
      Makefile: withOwnAssembler(makefile),
      'README.md': readme.replace(/\{(\w+)\}/g, (_, name) => blanks[name]),
    },
    firstSteps: ['make', 'bw play ./bot idle'],
  };
}

export async function cProject(): Promise<Template> {
  const library = { 'libclient.c': cLibrary, 'libclient.h': cHeader, 'types.h': cTypes };
  return project(
    cMakefile,
    { 'bot.c': cBot, 'robot.s': cRobot, ...library },
    { main: 'bot.c', library: 'libclient.h', stream: 'stderr' },
  );
}

export async function pascalProject(): Promise<Template> {
  return project(
    pascalMakefile,
    { 'bot.pas': pascalBot, 'robot.s': pascalRobot, 'libclient.inc': pascalLibrary },
    { main: 'bot.pas', library: 'libclient.inc', stream: 'StdErr' },
  );
}

/** It comes with its program assembled, so that the first match needs no other tool. */
export async function pythonProject(): Promise<Template> {
  const { object } = assemble(cRobot, { file: 'robot.s' });
  return {
    files: {
      'bot.py': pythonBot,
      'robot.s': cRobot,
      'robot.o': encodeObject(object as R42Object),
      'libclient.py': pythonLibrary,
      Makefile: withOwnAssembler(pythonMakefile),
      'README.md': pythonReadme,
    },
    executable: 'bot.py',
    firstSteps: ['bw play bot.py idle'],
  };
}
