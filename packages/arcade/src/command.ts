import { randomInt } from 'node:crypto';
import { Command, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { LANGUAGES, type Language, localeLanguage } from './language.ts';

export interface GameFlags {
  readonly seed: string;
  readonly lang: Language;
  readonly bell?: boolean;
}

/** Short enough to read out to a friend. */
const RANDOM_SEEDS = 1_000_000;

export function createCommand(name: string, description: string): Command {
  const seed = new Option(
    '-s, --seed <seed>',
    'any number or text; the same seed gives the same result',
  );
  return new Command(name)
    .description(description)
    .version(manifest.version)
    .addOption(seed.default(`${randomInt(RANDOM_SEEDS)}`, 'a random one'));
}

export function createGameCommand(name: string, description: string): Command {
  const language = new Option('--lang <language>', 'the language of the game').choices(LANGUAGES);
  return createCommand(name, description)
    .addOption(language.default(localeLanguage(), "the locale's"))
    .option('--bell', "beat out the tunes on the terminal's bell");
}
