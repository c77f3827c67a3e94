export const STYLE = `
:host {
  display: block;
  container-type: inline-size;
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid #5fe3f0; outline-offset: -2px; }
svg { width: 16px; height: 16px; fill: currentColor; }

.player {
  --ground: #0b0c1d;
  --panel: #14162e;
  --line: #2c2f55;
  --muted: #a3a7cc;
  --accent: #ffe63b;
  --mono: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
  display: grid;
  grid-template:
    'scores scores' auto
    'stage robot' minmax(0, 1fr)
    'time robot' auto
    'buttons robot' auto / minmax(0, 1fr) auto;
  height: var(--bw-player-height, clamp(480px, 80vh, 820px));
  border: 1px solid var(--line);
  background: var(--ground);
  color: #ecedff;
  color-scheme: dark;
  scrollbar-color: var(--muted) var(--panel);
  direction: ltr;
  font-size: 14px;
  font-variant-numeric: tabular-nums;
  line-height: 1.3;
  text-align: left;
}

button, select {
  height: 36px;
  min-width: 36px;
  padding: 0 9px;
  border: 1px solid var(--line);
  border-radius: 0;
  background: var(--panel);
  color: inherit;
  font: inherit;
  cursor: pointer;
  touch-action: manipulation;
}
button { display: inline-grid; place-items: center; }
button[aria-pressed='true'] { color: var(--accent); box-shadow: inset 0 -2px var(--accent); }
@media (hover: hover) {
  button:hover, select:hover { border-color: var(--muted); }
}

.badge { display: grid; flex: none; place-items: center; width: 25px; height: 25px; border-radius: 50%; }
.badge svg { width: 15px; height: 15px; color: #070810; shape-rendering: crispEdges; }
.name { overflow: hidden; font-weight: 600; text-overflow: ellipsis; white-space: nowrap; }

.scoreboard {
  display: grid;
  grid-area: scores;
  grid-template-columns: repeat(auto-fit, minmax(max(200px, 24%), 1fr));
  gap: 1px;
}
.seat { display: grid; container: seat / inline-size; }
.team {
  grid-template-columns: auto minmax(0, 1fr) auto;
  place-items: center stretch;
  gap: 5px 8px;
  height: auto;
  padding: 8px 12px;
  border-color: transparent;
  text-align: left;
}
.team .name { font-size: 15px; }
.place { color: var(--muted); font-weight: 600; }
.first .place { color: var(--accent); }
.dead .name { color: var(--muted); text-decoration: line-through; }
.dead .badge { opacity: 0.5; }
.bar { grid-column: 1 / -1; height: 4px; background: var(--ground); }
.bar span { display: block; height: 100%; background: var(--team); }
.figures { display: flex; grid-column: 1 / -1; flex-wrap: wrap; gap: 0 10px; color: var(--muted); font-size: 12px; }
.figures b { color: #ecedff; font-weight: 500; }
@container seat (min-width: 440px) {
  .team { grid-template-columns: auto minmax(0, 1fr) auto 32px; }
  .figures { grid-area: 1 / 3; font-size: 13px; }
  .place { text-align: right; }
}

.stage { position: relative; grid-area: stage; overflow: hidden; container: stage / size; }
.screen { position: absolute; width: 100%; height: 100%; cursor: grab; image-rendering: pixelated; touch-action: none; }
.screen:active { cursor: grabbing; }
.notes {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  align-items: start;
  justify-content: end;
  gap: 2px;
  padding: 10px;
  pointer-events: none;
}
.bot-note {
  display: flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: auto;
  max-width: min(420px, 80%);
  margin: 0;
  padding: 2px 6px;
  border: 1px solid var(--team);
  background: #0b0c1de0;
  font-size: 12px;
  text-align: left;
}
/* Only a note that leads somewhere takes a tap from the robot under it. */
button.bot-note:not(.pinned) { pointer-events: auto; }
.bot-note bdi { overflow-wrap: anywhere; }
.bot-note .badge { width: 16px; height: 16px; }
.bot-note svg { width: 10px; height: 10px; }
/* A stem leads down from the label's corner to the place. */
.pinned { position: absolute; bottom: calc(100% - 100% * var(--y) + 22px); left: calc(100% * var(--x)); max-width: min(260px, 50%); width: max-content; }
.pinned.leftwards { translate: -100%; }
.pinned::after { position: absolute; top: 100%; left: -1px; width: 2px; height: 23px; background: var(--team); content: ''; }
.leftwards::after { right: -1px; left: auto; }
.overview {
  position: absolute;
  top: 10px;
  left: 10px;
  width: min(260px, 38cqw, 30cqh * var(--shape));
  aspect-ratio: var(--shape);
  box-shadow: 0 0 0 1px #6c72a8, 0 0 0 4px var(--ground);
  cursor: crosshair;
  touch-action: none;
}
.tools { position: absolute; top: 10px; right: 10px; display: flex; flex-wrap: wrap; justify-content: end; gap: 4px; max-width: 56%; }
.tools button { background: var(--ground); font-size: 13px; }
.caption {
  position: absolute;
  top: 52px;
  right: 10px;
  display: grid;
  width: max-content;
  max-width: calc(62% - 30px);
  max-height: 50%;
  padding: 5px 10px;
  overflow: hidden;
  background: #0b0c1de0;
  font-size: 13px;
  text-align: center;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.caption.silent { opacity: 0; }
.caption:not(.final) > :not(.headline) { display: none; }
.caption.final {
  inset: 10px 0 auto;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 2px 8px;
  max-width: calc(100% - 20px);
  max-height: calc(100% - 20px);
  margin: auto;
  padding: 8px 14px;
  overflow: auto;
  border: 1px solid var(--accent);
  background: #0b0c1df2;
  pointer-events: auto;
}
.final .headline { color: var(--accent); font-size: clamp(15px, 3cqw, 20px); font-weight: 700; }
.final > button { border: 0; background: none; rotate: 90deg; }
.final > [aria-expanded='true'] { rotate: -90deg; }
.details { display: grid; grid-column: 1 / -1; grid-template-columns: minmax(0, 1fr); gap: 4px; }
.details > div { overflow-x: auto; }
.ranking { width: 100%; border-collapse: collapse; overflow-wrap: normal; white-space: nowrap; }
.ranking :is(th, td) { padding: 1px 6px; font-weight: 400; text-align: right; }
.ranking [scope='row'] { color: var(--muted); text-align: left; }
.ranking :is(.badge, .name) { max-width: 14ch; margin-left: auto; }
.ranking .deciding > * { background: #ffe63b26; color: var(--accent); font-weight: 700; }
.note { color: var(--muted); font: 11px / 1.5 var(--mono); }
@container stage (min-width: 880px) {
  .caption:not(.final) { top: 10px; right: 220px; left: 290px; max-width: calc(100% - 510px); margin: auto; padding: 9px 14px; }
}

.timeline { position: relative; grid-area: time; margin: 10px 3px 0; }
.timeline > * { position: absolute; width: 100%; height: 100%; margin: 0; }
.timeline input { appearance: none; background: none; cursor: pointer; touch-action: pan-y; }
.timeline input::-webkit-slider-runnable-track { height: 100%; }
.timeline input::-webkit-slider-thumb {
  width: 18px;
  height: 100%;
  appearance: none;
  background: linear-gradient(90deg, #fff2 8px, #fff 0 10px, #fff2 0);
}
.timeline input::-moz-range-thumb {
  width: 18px;
  height: 100%;
  border: 0;
  border-radius: 0;
  background: linear-gradient(90deg, #fff2 8px, #fff 0 10px, #fff2 0);
}

.transport { display: flex; grid-area: buttons; flex-wrap: wrap; align-items: center; gap: 6px 4px; padding: 10px 12px; }
.play { width: 52px; border-color: var(--accent); background: var(--accent); color: var(--ground); }
.live[aria-pressed='true'] { color: #ff7a85; box-shadow: inset 0 -2px #ff7a85; }
.clock { display: flex; gap: 16px; margin-left: auto; white-space: nowrap; }
.cycle { min-width: 13ch; color: var(--muted); text-align: right; }
.seeking .cycle::before { content: 'seeking… '; color: var(--accent); }

.inspector { grid-area: robot; width: 330px; padding: 10px 12px; overflow: auto; border: solid var(--line); border-width: 1px 0 0 1px; }
.inspector header { display: flex; align-items: center; gap: 4px; margin-bottom: 4px; }
.inspector button { height: 30px; min-width: 30px; padding: 0 6px; font-size: 13px; }
h3 { display: flex; flex: 1; align-items: center; gap: 6px; min-width: 0; margin: 0; font: inherit; white-space: nowrap; }
.state { flex: 1; color: var(--muted); font-size: 13px; }
.readouts { display: grid; gap: 8px; font: 12px / 17px var(--mono); }
.words { columns: 2; margin: 0; column-gap: 18px; }
.words div { display: flex; justify-content: space-between; gap: 4px; break-inside: avoid; }
dt { color: var(--muted); }
dd { margin: 0; text-align: right; }
.origin { margin: 0; color: var(--muted); }
.code { margin: 0; padding: 4px 0; overflow: auto hidden; background: var(--panel); list-style: none; }
.code li { height: 17px; padding: 0 8px; white-space: nowrap; }
.code i { margin-right: 10px; color: var(--muted); font-style: normal; }
.code code { font: inherit; }
.code [aria-current='true'] { background: #ffe63b26; box-shadow: inset 3px 0 var(--accent); color: var(--accent); }

/* A phone held sideways: the picture gets the screen, and the cards go under it. */
@media (max-height: 520px) {
  .player {
    --stage-height: 70vh;
    grid-template: 'stage robot' var(--stage-height) 'time robot' 'buttons robot' 'scores scores' / minmax(0, 1fr) auto;
    height: auto;
  }
  .inspector { contain: size; }
}
@container (max-width: 720px) {
  .player {
    grid-template: 'stage' min(95cqw, var(--stage-height, 60vh)) 'time' 'buttons' 'robot' 'scores' / minmax(0, 1fr);
    height: auto;
  }
  .scoreboard { grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); }
  .inspector { width: auto; border-left: 0; contain: none; }
  .transport { padding: 10px 8px; }
  .transport > :is(button, select) { flex: 1; height: 42px; padding: 0 4px; }
  .clock { justify-content: space-between; width: 100%; }
}
`;
