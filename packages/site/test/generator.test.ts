import { readdirSync } from 'node:fs';
import { repositoryPath } from '@private/testing';
import { describe, expect, it } from 'vitest';
import { tableOfContents } from '../src/generator/contents.ts';
import { codeBlock } from '../src/generator/highlight.ts';
import { readManual } from '../src/generator/manual.ts';
import { renderMarkdown } from '../src/generator/markdown.ts';
import { GLYPHS } from '../src/shared/glyphs.ts';

describe('the manual', () => {
  it('lists every page of docs/ once, from the table in the README', () => {
    const pages = readdirSync(repositoryPath('docs'), { recursive: true })
      .map((name) => `docs/${name.replaceAll('\\', '/')}`)
      .filter((path) => path.endsWith('.md') && !path.startsWith('docs/api/'));
    const listed = tableOfContents().flatMap(({ entries }) => entries.map(({ path }) => path));
    expect(listed.filter((path) => path.startsWith('docs/')).sort()).toEqual(pages.sort());
  });

  it('spells anchors as GitHub does, and aligns columns with no style attribute', () => {
    const source = '# T\n\nOne. Two.\n\n## `std.i`, at last\n\n| n |\n|--:|\n| [1](a.md) |';
    const { title, summary, headings, html } = renderMarkdown(source, (link) => `to/${link}`);
    expect([title, summary]).toEqual(['T', 'One.']);
    expect(headings).toEqual([{ id: 'stdi-at-last', text: 'std.i, at last' }]);
    expect(html).toContain('<td class="align-right"><a href="to/a.md">');
  });

  it('follows links to READMEs', () => {
    const { pages } = readManual(['docs/bubble-world/r42.md']);
    expect(pages.get('docs/bubble-world/r42.md').html).toContain(
      'href="../../../packages/r42-vm/"',
    );
    expect(pages.get('packages/r42-vm/README.md').address).toBe('packages/r42-vm/');
  });

  it('makes pages of a folder and of its source files', () => {
    const folder = 'packages/site/src/pages/r42/examples';
    const { pages } = readManual([folder]);
    expect(pages.get(folder).html).toContain('examples/sum_s/"');
    expect(pages.get(`${folder}/sum.s`).html).toContain('<span class="hljs-title">next:</span>');
  });

  it('colours R42, by whole words, and keeps code as text', () => {
    const html = codeBlock('top: MOVE 2Ah, (SPEED) ; <b>\njmp address\n.word \';\', "\\"#"', 'asm');
    expect(
      [...html.matchAll(/hljs-(\w+)">([^<]*)/g)].map(([, kind, text]) => [kind, text]),
    ).toEqual([
      ['title', 'top:'],
      ['keyword', 'MOVE'],
      ['number', '2Ah'],
      ['built_in', 'SPEED'],
      ['comment', '; &lt;b&gt;'],
      ['keyword', 'jmp'],
      ['meta', '.word'],
      ['string', '&#x27;;&#x27;'],
      ['string', '&quot;\\&quot;#&quot;'],
    ]);
  });
});

it('has a rectangle of pixels for each glyph', () => {
  for (const [character, rows] of Object.entries(GLYPHS)) {
    expect(new Set(rows.map((row) => row.length)).size, character).toBe(1);
  }
});
