import { hashWorld, Rules } from '@bw/server-core';
import { changeDetector, make, type Part, setText, withAttributes } from '../dom.ts';
import { isAtEnd } from '../model/playhead.ts';
import type { Show } from '../model/show.ts';
import { countUpTo, tell, verdict } from '../model/story.ts';

const SECONDS_SHOWN = 4;

function latestNews({ head, story, labels }: Show): string {
  const { cycle } = head.world;
  const event = story.major[countUpTo(story.major, cycle) - 1];
  const shownFor = SECONDS_SHOWN * Rules.CyclesPerSecond * Math.max(1, head.speed);
  return event && cycle - event.cycle < shownFor ? tell(event, labels) : '';
}

/** The hash is of the world that this page worked out, so it is a check of the recording. */
function hashNote({ head }: Show): string {
  const hash = hashWorld(head.world);
  const recorded = head.scout.replay.hash;
  return hash === recorded ? `hash ${hash}` : `hash ${hash}, but the replay recorded ${recorded}`;
}

/** What has just happened, and at the end, who won. */
export function createCaption(show: Show): Part {
  const headline = make('span', 'headline');
  const note = make('span', 'note');
  const element = withAttributes(make('p', 'caption', headline, note), { role: 'status' });
  const hasChanged = changeDetector();
  return {
    element,
    update(): void {
      const { head, labels } = show;
      const isOver = isAtEnd(head);
      if (!hasChanged(head.world, isOver)) return;
      setText(headline, isOver ? verdict(head.world, labels) : latestNews(show));
      setText(note, isOver ? hashNote(show) : '');
      element.classList.toggle('final', isOver);
      element.classList.toggle('silent', headline.textContent === '');
    },
  };
}
