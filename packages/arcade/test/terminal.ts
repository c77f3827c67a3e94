import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findTool, repositoryPath, scratchFolder } from '@private/testing';
import { expect, onTestFinished, vi } from 'vitest';

export const TMUX = findTool('tmux', 'tmux');

export const bin = (name) => repositoryPath('packages/arcade/bin', `${name}.js`);
export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 30 });

// A shell with job control, which says how the game ended and whether the modes are as they were.
const SCRIPT = `
set -m
modes=$(stty -g)
report() { [ "$modes" = "$(stty -g)" ] && echo "status $1, modes kept" || echo "status $1, modes LOST"; }
sh -c 'echo $$ >pid; exec "$@"' sh "$@"
report $?
while read -r line; do fg >/dev/null; report $?; done
`;

/** Starts a game in a pseudo-terminal of its own, which lasts as long as the present test. */
export function launch(line, { columns = 60, rows = 25, env = {}, data = scratchFolder() } = {}) {
  const folder = scratchFolder();
  const [name, ...flags] = line.split(' ');
  const tmux = (...words) =>
    execFileSync(TMUX, ['-u', '-f', '/dev/null', '-S', join(folder, 'socket'), ...words], {
      encoding: 'utf8',
      env: { PATH: process.env.PATH, HOME: folder, LANG: 'C.UTF-8' },
    });
  const variables = Object.entries({ XDG_DATA_HOME: data, ...env }).map((pair) => pair.join('='));
  writeFileSync(join(folder, 'run.sh'), SCRIPT);
  const command = ['env', ...variables, 'sh', 'run.sh', process.execPath, bin(name), ...flags];
  tmux('new-session', '-d', '-c', folder, '-x', `${columns}`, '-y', `${rows}`, ...command);
  let open = true;
  const close = () => {
    if (open) tmux('kill-server');
    open = false;
  };
  onTestFinished(close);

  const screen = (...options) => tmux('capture-pane', '-p', '-J', ...options);
  const pid = () => Number(readFileSync(join(folder, 'pid'), 'utf8'));
  const shows = (wanted) =>
    eventually(() => {
      const text = screen();
      expect(text).toMatch(wanted);
      return text;
    });
  return {
    screen,
    shows,
    close,
    pid,
    /** Sends the very bytes that a keyboard would. */
    type: (text) =>
      tmux('send-keys', '-H', ...[...Buffer.from(text)].map((byte) => byte.toString(16))),
    resize: (x, y) => tmux('resize-window', '-x', `${x}`, '-y', `${y}`),
    state: (format) => tmux('display-message', '-p', format).trim(),
    async isRestored(status) {
      await shows(new RegExp(`status ${status}, modes kept`));
      expect(this.state('#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1');
    },
  };
}

/** Where a character is on a screen of 60 columns, in cells of the game. */
export function locate(screen, character) {
  const lines = screen.split('\n');
  const y = lines.findIndex((line) => line.includes(character));
  return { x: lines[y]?.indexOf(character) - 10, y };
}
