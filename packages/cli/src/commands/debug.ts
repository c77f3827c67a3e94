import { Item, Memory } from '@bw/r42-vm';
import { Rules } from '@bw/server-core';
import { integerOption, repeatedOption } from '@private/shell';
import { type Command, InvalidArgumentError } from 'commander';
import { helpText } from '../debug/commands.ts';
import { type EnemyFlag, openDebugger } from '../debug/open.ts';
import { runPrompt } from '../debug/prompt.ts';

const EXAMPLES = `
Examples:
  bw debug robot.s --tools hammer,launch
  bw debug robot.s --enemy 95
  bw debug match.bwr --robot 0:3 --source robot.s
  printf 'goto end\\nwhy\\n' | bw debug match.bwr --robot 0:3`;

const TOOLS: ReadonlyMap<string, Item> = new Map([
  ['build', Item.Build],
  ['hammer', Item.Hammer],
  ['stun', Item.Stun],
  ['launch', Item.Launch],
]);
const TOOL_CHOICES = `up to ${Rules.MaxTools} of ${[...TOOLS.keys()].join(', ')}; or none`;

function parseTools(text: string): Item[] {
  const names = new Set(text === 'none' ? [] : text.toLowerCase().split(','));
  const tools = [...names].flatMap((name) => TOOLS.get(name.trim()) ?? []);
  if (tools.length === names.size && tools.length <= Rules.MaxTools) return tools;
  throw new InvalidArgumentError(`It must be ${TOOL_CHOICES}.`);
}

function parseEnemy(text: string, earlier: readonly EnemyFlag[] = []): EnemyFlag[] {
  const [, file, distance] = /^(?:(.+)@)?([+-]?\d{1,4})$/s.exec(text) ?? [];
  if (distance !== undefined) return [...earlier, { file, distance: Number(distance) }];
  throw new InvalidArgumentError('It must be pixels to the right, as in 95, -40 or enemy.s@95.');
}

export function addDebug(program: Command): void {
  program
    .command('debug')
    .description('step through a program, or a robot of a replay, both ways')
    .argument('<file>', 'a .s or .o program, a replay or a saved world')
    .option('--at <cycle>', 'start at this cycle', integerOption(0, Rules.MaxCycles))
    .option('-I, --include <folder>', 'also look here for included files', repeatedOption)
    .optionsGroup('For a replay or a world:')
    .option('--robot <race:id>', 'the robot to follow (default: the first)')
    .option(
      '--source <file>',
      'a .s or .o program that it may hold; repeat for several',
      repeatedOption,
    )
    .optionsGroup('For a program:')
    .option('--tools <list>', `${TOOL_CHOICES} (default: as in bw play)`, parseTools)
    .option(
      '--sticks <count>',
      'sticks of RAM (default: as in bw play)',
      integerOption(1, Memory.MaxSticks),
    )
    .option(
      '--enemy <[file@]x>',
      'put a gunner, or that program, x pixels to the right; may be repeated',
      parseEnemy,
    )
    .option('--map <file>', 'a map in place of the practice world')
    .option(
      '--cycles <count>',
      `when the session ends (default: ${Rules.DefaultCycles})`,
      integerOption(1, Rules.MaxCycles),
    )
    .addHelpText('after', `\nAt the prompt, or from a pipe:\n${helpText().join('\n')}\n${EXAMPLES}`)
    .action(async (file, flags) => runPrompt(await openDebugger(file, flags)));
}
