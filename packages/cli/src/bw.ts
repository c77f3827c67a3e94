import { runProgram } from '@private/shell';
import { createProgram } from './program.ts';

// Only the command that is asked for is loaded, so that none starts slowly on account of another.
const COMMANDS = new Map([
  ['play', async () => (await import('./commands/play.ts')).addPlay],
  ['serve', async () => (await import('./commands/serve.ts')).addServe],
  ['replay', async () => (await import('./commands/replay.ts')).addReplay],
  ['tournament', async () => (await import('./commands/tournament.ts')).addTournament],
  ['worker', async () => (await import('./commands/worker.ts')).addWorker],
  ['compare', async () => (await import('./commands/compare.ts')).addCompare],
  ['map', async () => (await import('./commands/map.ts')).addMap],
  ['new', async () => (await import('./commands/new.ts')).addNew],
  ['debug', async () => (await import('./commands/debug.ts')).addDebug],
  ['test', async () => (await import('./commands/test.ts')).addTest],
]);

const EXAMPLES = `
To begin:
  bw play raider blaster     a match between two built-in bots
  bw new my-bot              a bot of your own`;

const program = createProgram(
  'bw',
  'Bubble World: computers build robots, and robots dig and fight.',
).addHelpText('after', EXAMPLES);

const [, , first] = process.argv;
const asked = COMMANDS.get(first);
const needed = asked ? [asked] : ['-V', '--version'].includes(first) ? [] : COMMANDS.values();
for (const load of needed) (await load())(program);

await runProgram(program);
