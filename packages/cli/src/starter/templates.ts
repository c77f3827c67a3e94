import bot from '../../templates/bot.mjs.txt?raw';
import readme from '../../templates/README.md.txt?raw';
import robot from '../../templates/robot.s?raw';
import robotTest from '../../templates/robot.test.mjs.txt?raw';
import { cProject, pascalProject, pythonProject } from './native.ts';
import type { Template } from './template.ts';

/** By the value of `--lang`. */
export const TEMPLATES = {
  js: async (): Promise<Template> => ({
    files: { 'bot.mjs': bot, 'robot.s': robot, 'robot.test.mjs': robotTest, 'README.md': readme },
    firstSteps: ['bw play bot.mjs idle'],
  }),
  c: cProject,
  pascal: pascalProject,
  python: pythonProject,
} as const;
