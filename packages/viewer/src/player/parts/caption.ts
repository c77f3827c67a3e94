import { hashWorld, standings } from '@bw/server-core';
import { describeEvent } from '../../words.ts';
import { changeDetector, iconButton, make, type Part, setText, withAttributes } from '../dom.ts';
import { isAtEnd } from '../model/playhead.ts';
import { newsLifetime, type State } from '../model/state.ts';
import { countUpTo } from '../model/story.ts';
import { verdictOn } from '../model/verdict.ts';
import { rankingTable } from './ranking.ts';

function latestNews(state: State): string {
  const { head, story, labels } = state;
  const { cycle } = head.world;
  const event = story.major[countUpTo(story.major, cycle) - 1];
  return event && cycle - event.cycle < newsLifetime(state) ? describeEvent(event, labels) : '';
}

/** The hash is of the world that this page worked out, so it is a check of the recording. */
function hashNote({ head }: State): string {
  const hash = hashWorld(head.world);
  const recorded = head.scout.replay.hash;
  return hash === recorded ? `hash ${hash}` : `hash ${hash}, but the replay recorded ${recorded}`;
}

/** What has just happened, and at the end, who won and by which figures. */
export function createCaption(state: State): Part {
  const headline = make('span', { class: 'headline', role: 'status' });
  const [ending, figures, note] = [make('span'), make('div'), make('span', 'note')];
  const details = make('div', 'details', ending, figures, note);
  const fold = iconButton('The figures', 'Right', () => {
    details.hidden = !details.hidden;
  });
  const element = make('div', 'caption', headline, fold, details);
  const hasChanged = changeDetector();

  function showVerdict(): void {
    const { head, labels } = state;
    const verdict = verdictOn(head.world, labels);
    setText(headline, verdict.headline);
    setText(ending, verdict.ending);
    figures.replaceChildren(rankingTable(standings(head.world), labels));
    setText(note, hashNote(state));
  }

  return {
    element,
    update(): void {
      const isOver = isAtEnd(state.head);
      withAttributes(fold, { 'aria-expanded': !details.hidden });
      if (!hasChanged(state.head.world, isOver)) return;
      if (isOver) showVerdict();
      else setText(headline, latestNews(state));
      element.classList.toggle('final', isOver);
      element.classList.toggle('silent', headline.textContent === '');
    },
  };
}
