import type { Replay } from '@bw/server-core';
import { mountPlayer, type Player, type PlayerOptions } from '@bw/viewer/player';
import { byId, showNotice } from '../../shared/dom.ts';
import { type Job, type News, type Result, startJob } from './jobs.ts';

const FIRST_SPEED = 8;

/** The match on screen. */
export interface Showing {
  readonly job: Job;
  readonly player: Player;
  replay: Replay;
  live: boolean;
  /** Missing until the match is played or checked, and for good if that fails. */
  result?: Result;
  hasFailed?: boolean;
  stop(): void;
}

interface Listeners {
  /** Another match has come on screen. */
  onShown(showing: Showing): void;
  /** More is known of the one on screen. */
  onProgress(showing: Showing): void;
}

export interface Playback {
  current(): Showing | undefined;
  /** Starts a job. What is on screen stays until it has a replay, so that a bad file costs nothing. */
  present(job: Job, view?: PlayerOptions): void;
  /** Brings back a match that was on screen, without playing it again if it was finished. */
  restore(showing: Showing, view: PlayerOptions): void;
}

export function createPlayback({ onShown, onProgress }: Listeners): Playback {
  let current: Showing | undefined;
  let stopWaiting: (() => void) | undefined;

  function mount(match: Omit<Showing, 'player'>, view: PlayerOptions): Showing {
    const { replay, live } = match;
    const speed = current?.player.speed ?? FIRST_SPEED;
    const cycle = Math.min(view.cycle ?? replay.start.cycle, replay.lastCycle);
    const container = byId('player');
    current?.stop();
    current?.player.destroy();
    stopWaiting = undefined;
    current = { ...match, player: mountPlayer(container, replay, { speed, ...view, cycle, live }) };
    onShown(current);
    return current;
  }

  function present(job: Job, view: PlayerOptions = {}): void {
    let showing: Showing | undefined;
    function onReplay(replay: Replay, live: boolean): void {
      if (showing) Object.assign(showing, { replay, live }).player.extend(replay, { live });
      else if (!live || replay.lastCycle >= (view.cycle ?? 0))
        showing = mount({ job, replay, live, stop }, view);
    }
    function hear(news: News): void {
      if (news.type === 'replay') onReplay(news.replay, news.live);
      if (news.type === 'problem') showNotice(news.message);
      if (!showing) return;
      if (news.type === 'done') showing.result = news.result;
      showing.hasFailed = news.type === 'problem';
      onProgress(showing);
    }
    stopWaiting?.();
    const stop = startJob(job, hear);
    stopWaiting = stop;
  }

  return {
    current: () => current,
    present,
    restore(showing, view): void {
      stopWaiting?.();
      if (showing.result) onProgress(mount(showing, view));
      else present(showing.job, view);
    },
  };
}
