import { decodeReplay } from '@bw/server-core';
import { mountPlayer, type Player } from '@bw/viewer/player';
import { CYCLE_HEADER, FINAL, REPLAY_PATH, SNAPSHOT_HEADER } from '../protocol.ts';
import './page.css';

const POLL_MS = 200;
const LONGEST_NAME = 60;

const status = document.getElementById('status') as HTMLElement;
const download = document.getElementById('download') as HTMLAnchorElement;
let player: Player | undefined;

async function show(response: Response, live: boolean): Promise<void> {
  const bytes = await response.arrayBuffer();
  const decoded = decodeReplay(new Uint8Array(bytes));
  if (!decoded.ok) throw new Error(decoded.message);
  const { replay } = decoded;
  const cycle = response.headers.get(CYCLE_HEADER);
  const start = cycle === null ? {} : { cycle: Number(cycle), playing: false };
  player?.extend(replay, { live });
  player ??= mountPlayer(document.getElementById('player') as HTMLElement, replay, {
    live,
    ...start,
  });
  document.title = `${replay.names.join(' v ')} · Bubble World`;
  status.textContent = live ? 'Playing…' : '';
  const players = replay.names.join('-v-').replace(/[^\p{L}\p{N}]+/gu, '-');
  // From memory, so that it can be saved after the command has ended.
  URL.revokeObjectURL(download.href);
  Object.assign(download, {
    href: URL.createObjectURL(new Blob([bytes])),
    download: `${players.slice(0, LONGEST_NAME)}-${replay.hash.slice(0, 8)}.bwr`,
    hidden: false,
  });
}

/** The page asks when it is ready for more, so a slow one just gets fewer, longer pieces. */
async function follow(): Promise<void> {
  for (let snapshot = ''; snapshot !== FINAL; ) {
    const response = await fetch(REPLAY_PATH, { headers: { [SNAPSHOT_HEADER]: snapshot } });
    if (response.status === 200) {
      snapshot = response.headers.get(SNAPSHOT_HEADER) ?? FINAL;
      await show(response, snapshot !== FINAL);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

follow().catch((error) => {
  status.textContent = `The command no longer answers (${error.message}). What came so far is still here.`;
});
