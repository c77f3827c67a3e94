import { make } from '../../shared/dom.ts';

// Enough for the few lines that this page writes, without loading a highlighter.
const KINDS = ['comment', 'string', 'keyword', 'number', 'title', 'attr'];
const TOKENS =
  /(\/\/ [^\n]*)|('[^']*'|"(?:\\.|[^"\\])*")|\b(import|from|const)\b|(\b(?:\d[\d.]*|true|false)\b)|(\w+(?=\())|(\w+(?=:))|\w+|./gs;

export function colourCode(code: string): (Node | string)[] {
  return [...code.matchAll(TOKENS)].map(([text, ...groups]) => {
    const kind = KINDS[groups.findIndex(Boolean)];
    return kind ? make('span', { className: `hljs-${kind}` }, text) : text;
  });
}
