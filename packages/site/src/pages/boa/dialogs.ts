import { BOA_LOSSES, type Boa } from '@retro/boa';
import type { Dialog } from '../../shared/arcade/screen.ts';
import type { Language } from '../../shared/arcade/words.ts';
import { make } from '../../shared/dom.ts';
import type { Settings } from './settings.ts';
import { WORDS, type Words } from './words.ts';

export function menuDialog(
  words: Words,
  { control, arena, time }: Settings,
  record: number | undefined,
  change: (changes: Partial<Settings>) => void,
  play: () => void,
): Dialog {
  const otherControl = control === 'joystick' ? 'arrows' : 'joystick';
  return {
    name: 'menu',
    look: 'title',
    heading: 'Le Boa',
    lines: [make('small', {}, `${words.record} ${record ?? 0}`)],
    choices: [
      { label: words.play, choose: play },
      { label: words.control[control], choose: () => change({ control: otherControl }) },
      {
        label: words.arena[arena],
        choose: () => change({ arena: arena === 'open' ? 'maze' : 'open' }),
      },
      { label: words.clock(time), choose: () => change({ time: !time }) },
    ],
  };
}

export function endingDialog(
  lang: Language,
  boa: Boa,
  isRecord: boolean,
  again: () => void,
): Dialog {
  const words = WORDS[lang];
  const cause = boa.events.find((event) => event.type === 'lost')?.cause;
  return {
    name: 'ending',
    look: 'banner',
    heading: cause ? BOA_LOSSES[cause][lang] : words.won,
    lines: [words.points(boa.score), ...(isRecord ? [words.newRecord] : [])],
    choices: [{ label: words.again, choose: again }],
  };
}
