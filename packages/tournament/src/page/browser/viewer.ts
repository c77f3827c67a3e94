// The script of the results page. The address says what is open: `#entrant-3`, or `#map001-…`.
import { decodeReplay, type Replay } from '@bw/server-core';
import { mountPlayer, type Player } from '@bw/viewer/player';
import './viewer.css';

const MATCH = /^map\d+-[\w-]+$/;

const dialog = document.querySelector('dialog') as HTMLDialogElement;
const heading = document.getElementById('match') as HTMLElement;
const stage = document.getElementById('player') as HTMLElement;
const download = dialog.querySelector('a') as HTMLAnchorElement;
let player: Player | undefined;

async function loadReplay(match: string): Promise<Replay> {
  const script = Object.assign(document.createElement('script'), { src: `page/${match}.js` });
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`page/${match}.js is missing`));
    document.head.append(script);
  }).finally(() => script.remove());
  const bytes = Uint8Array.from(atob(script.dataset.replay ?? ''), (byte) => byte.charCodeAt(0));
  const decoded = decodeReplay(bytes);
  if (!decoded.ok) throw new Error(decoded.message);
  return decoded.replay;
}

async function showMatch(match: string): Promise<void> {
  heading.textContent = 'Loading…';
  download.href = `matches/${match}.bwr`;
  if (!dialog.open) dialog.showModal();
  try {
    const replay = await loadReplay(match);
    if (location.hash !== `#${match}`) return;
    heading.textContent = replay.names.join(' v ');
    player?.destroy();
    player = mountPlayer(stage, replay);
  } catch (error) {
    heading.textContent = `The replay cannot be shown: ${(error as Error).message}`;
  }
}

function followAddress(): void {
  const id = location.hash.slice(1);
  player?.destroy();
  player = undefined;
  if (MATCH.test(id)) {
    showMatch(id);
    return;
  }
  dialog.close();
  const section = document.getElementById(id);
  if (section instanceof HTMLDetailsElement) section.open = true;
}

document.querySelector('main')?.addEventListener('click', (event) => {
  const link = (event.target as Element).closest('a[href$=".bwr"]');
  if (!link) return;
  event.preventDefault();
  location.hash = link.getAttribute('href')?.replace(/^matches\/|\.bwr$/g, '') ?? '';
});
dialog.addEventListener('close', () => {
  if (dialog.open || !MATCH.test(location.hash.slice(1))) return;
  history.replaceState(null, '', location.href.replace(/#.*/, ''));
  followAddress();
});
addEventListener('hashchange', followAddress);
followAddress();
