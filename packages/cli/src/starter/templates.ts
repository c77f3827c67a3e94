import bot from '../../templates/bot.mjs.txt?raw';
import readme from '../../templates/README.md.txt?raw';
import robot from '../../templates/robot.s?raw';
import { cProject, pascalProject } from './native.ts';

/** A project that beats `idle` as it stands. */
export interface Template {
  /** Contents by file name. */
  readonly files: Readonly<Record<string, string>>;
  /** The commands that play its first match, from inside its folder. */
  readonly firstSteps: readonly string[];
}

/** By the value of `--lang`. */
export const TEMPLATES = {
  js: async (): Promise<Template> => ({
    files: { 'bot.mjs': bot, 'robot.s': robot, 'README.md': readme },
    firstSteps: ['bw play bot.mjs idle'],
  }),
  c: cProject,
  pascal: pascalProject,
} as const;
