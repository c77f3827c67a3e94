import { isBotName } from '@bw/bots';
import { encodeReplay, type Replay } from '@bw/server-core';
import { mountPlayer, type Player } from '@bw/viewer/player';
import { byId, download, onClick, showNotice } from '../../shared/dom.ts';
import { type Job, type News, startJob } from './jobs.ts';
import { showLineup } from './lineup.ts';

const SPEED = 8;

/** A job, and what the page must do once it has something to show. */
export interface Showing {
  readonly job: Job;
  /** Where the match comes from, as a sentence. */
  readonly origin: string;
  onShown(): void;
}

let current: { player: Player; replay: Replay; stop(): void } | undefined;
let stopWaiting: (() => void) | undefined;

function setProgress(text: string, hash = ''): void {
  byId('progress', HTMLElement).textContent = text;
  byId('hash', HTMLElement).textContent = hash;
}

function mount(replay: Replay, live: boolean, stop: () => void): void {
  current?.stop();
  current?.player.destroy();
  const options = { cycle: replay.start.cycle, speed: SPEED, live };
  current = { player: mountPlayer(byId('player', HTMLElement), replay, options), replay, stop };
  const bots = replay.names.map((name) => (isBotName(name) ? name : 'raider'));
  showLineup(byId('fork-bots', HTMLElement), bots);
  byId('fork-button', HTMLButtonElement).disabled = false;
}

/** Starts a job. What is on screen stays until it has a replay, so that a bad file costs nothing. */
export function present({ job, origin, onShown }: Showing): void {
  let isShown = false;
  function onReplay(replay: Replay, live: boolean): void {
    if (isShown && current) {
      current.replay = replay;
      current.player.extend(replay, { live });
    } else {
      [isShown, stopWaiting] = [true, undefined];
      mount(replay, live, stop);
      byId('origin', HTMLElement).textContent = origin;
      onShown();
    }
    byId('download', HTMLButtonElement).disabled = live;
    setProgress(live ? 'The bots are playing…' : 'Checking it…');
  }
  function hear(news: News): void {
    if (news.type === 'replay') onReplay(news.replay, news.live);
    else if (news.type === 'done') setProgress('Final hash', news.hash);
    else {
      showNotice(news.message);
      byId('notice', HTMLElement).scrollIntoView({ block: 'nearest' });
      if (isShown) setProgress('It has no final hash.');
    }
  }
  stopWaiting?.();
  const stop = startJob(job, hear);
  stopWaiting = stop;
}

export function currentPlayer(): Player | undefined {
  return current?.player;
}

onClick('download', () => {
  if (current) download('match.bwr', new Blob([encodeReplay(current.replay).slice()]));
});
