import { readFileSync } from 'node:fs';

export interface ServedFile {
  readonly type: string;
  readonly body: string | Uint8Array;
}

const PAGE = `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Bubble World</title>
  <link rel="icon" href="icon.svg">
  <link rel="stylesheet" href="page.css">
  <script type="module" src="page.js"></script>
</head>
<body>
  <header>
    <h1>Bubble World</h1>
    <p id="status" role="status">Waiting for the match to start…</p>
    <a id="download" download="match.bwr" hidden>Save the replay</a>
  </header>
  <main id="player"></main>
</body>
</html>
`;

const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 11 11"><circle cx="5.5" cy="5.5" r="5.5" fill="#ff5f5f"/><path d="M5 3h1v2h2v1H6v2H5V6H3V5h2z"/></svg>';

/** The build puts the page beside the command's own chunks. */
function built(name: string): Uint8Array {
  return readFileSync(new URL(`./watch/${name}`, import.meta.url));
}

/** All that is ever served but the replay, read once: no request reaches the disk. */
export function loadFiles(): ReadonlyMap<string, ServedFile> {
  return new Map([
    ['', { type: 'text/html; charset=utf-8', body: PAGE }],
    ['icon.svg', { type: 'image/svg+xml', body: ICON }],
    ['page.css', { type: 'text/css; charset=utf-8', body: built('page.css') }],
    ['page.js', { type: 'text/javascript; charset=utf-8', body: built('page.js') }],
  ]);
}
