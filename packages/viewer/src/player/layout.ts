import { make, type Part } from './dom.ts';
import { pressKey } from './keys.ts';
import type { State } from './model/state.ts';
import { createCaption } from './parts/caption.ts';
import { createInspector } from './parts/inspector.ts';
import { createNotes } from './parts/notes.ts';
import { createOverview } from './parts/overview.ts';
import { createScoreboard } from './parts/scoreboard.ts';
import { createScreen } from './parts/screen.ts';
import { createTimeline } from './parts/timeline.ts';
import { createTools } from './parts/tools.ts';
import { createTransport } from './parts/transport.ts';
import { STYLE } from './style.ts';

/** Puts the parts together in a shadow root, so that the page's styles and ours never meet. */
export function createLayout(state: State): Part {
  const onStage = [createScreen, createNotes, createOverview, createTools, createCaption].map(
    (create) => create(state),
  );
  const around = [createScoreboard, createInspector, createTimeline, createTransport].map(
    (create) => create(state),
  );
  const [scoreboard, inspector, timeline, transport] = around.map((part) => part.element);
  const stage = make('div', 'stage', ...onStage.map((part) => part.element));
  const player = make('div', 'player', scoreboard, stage, timeline, transport, inspector);
  player.addEventListener('keydown', (event) => pressKey(state, event));

  const element = make('div', { role: 'region', 'aria-label': 'Match player' });
  const root = element.attachShadow({ mode: 'open' });
  // A content security policy that forbids <style> still allows a constructed sheet.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];
  root.append(player);
  return {
    element,
    update(): void {
      const focused = root.activeElement;
      // The inspector comes before the screen, whose size depends on it.
      for (const part of [...around, ...onStage]) part.update();
      // A control that vanishes would take with it the focus, and so the keys.
      if (focused?.getClientRects().length === 0) onStage[0].element.focus({ preventScroll: true });
    },
  };
}
