import { hashWorld, standings } from '@bw/server-core';
import { describeEvent } from '../../words.ts';
import { button, changeDetector, icon, make, type Part, setText, withAttributes } from '../dom.ts';
import { Icon } from '../icons.ts';
import { isAtEnd } from '../model/playhead.ts';
import { newsLifetime, type Show } from '../model/show.ts';
import { countUpTo } from '../model/story.ts';
import { verdictOn } from '../model/verdict.ts';
import { rankingTable } from './ranking.ts';

function latestNews(show: Show): string {
  const { head, story, labels } = show;
  const { cycle } = head.world;
  const event = story.major[countUpTo(story.major, cycle) - 1];
  return event && cycle - event.cycle < newsLifetime(show) ? describeEvent(event, labels) : '';
}

/** The hash is of the world that this page worked out, so it is a check of the recording. */
function hashNote({ head }: Show): string {
  const hash = hashWorld(head.world);
  const recorded = head.scout.replay.hash;
  return hash === recorded ? `hash ${hash}` : `hash ${hash}, but the replay recorded ${recorded}`;
}

/** What has just happened, and at the end, who won and by which figures. */
export function createCaption(show: Show): Part {
  const headline = withAttributes(make('span', 'headline'), { role: 'status' });
  const [ending, figures, note] = [make('span', 'ending'), make('div'), make('span', 'note')];
  const details = make('div', 'details', ending, figures, note);
  const fold = button('The figures', icon(Icon.Right), () => {
    details.hidden = !details.hidden;
  });
  const element = make('div', 'caption', headline, fold, details);
  const hasChanged = changeDetector();

  function showVerdict(): void {
    const { head, labels } = show;
    const verdict = verdictOn(head.world, labels);
    setText(headline, verdict.headline);
    setText(ending, verdict.ending);
    figures.replaceChildren(rankingTable(standings(head.world), labels));
    setText(note, hashNote(show));
  }

  return {
    element,
    update(): void {
      const isOver = isAtEnd(show.head);
      withAttributes(fold, { 'aria-expanded': !details.hidden });
      if (!hasChanged(show.head.world, isOver)) return;
      if (isOver) showVerdict();
      else setText(headline, latestNews(show));
      element.classList.toggle('final', isOver);
      element.classList.toggle('silent', headline.textContent === '');
    },
  };
}
