import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryPath } from '@private/testing';
import { describe, expect, it } from 'vitest';

const ROOT = 'site://host/sub-path/';
const DIST = repositoryPath('packages/site/dist');

const files = new Map(
  readdirSync(DIST, { recursive: true })
    .filter((name) => /\.\w+$/.test(name))
    .map((name) => [name, name.endsWith('.html') ? readFileSync(join(DIST, name), 'utf8') : '']),
);
const pages = [...files].filter(([name]) => name.endsWith('.html'));

function brokenLinks(site) {
  return [...site].flatMap(([name, html]) =>
    [...html.matchAll(/<(\w+) [^>]*?\b(?:href|src)="([^"]*)"/g)].flatMap(([, tag, link]) => {
      const url = new URL(link, ROOT + name);
      if (tag === 'a' && /^(?:https?|mailto):/.test(link)) return [];
      if (tag === 'img' && link.startsWith('data:image/')) return [];
      const path = decodeURI(url.href.slice(ROOT.length).replace(/[?#].*/, ''));
      const target = site.get(path.replace(/(?<=^|\/)$/, 'index.html'));
      const anchor = tag === 'a' && decodeURIComponent(url.hash.slice(1));
      const isFound = url.href.startsWith(ROOT) && target !== undefined;
      return isFound && (!anchor || target.includes(` id="${anchor}"`)) ? [] : `${name}: ${link}`;
    }),
  );
}

describe('the built site', () => {
  it('has no broken link or anchor, and loads nothing from outside its folder', () => {
    expect(pages.length).toBeGreaterThan(100);
    expect(brokenLinks(files)).toEqual([]);
  });

  it('is checked by a search that finds each kind of fault', () => {
    const sound = '<h1 id="top"><a href="../a/#top"><a href="https://example.org/">';
    const faulty = '<a href="#end"><a href="../b/"><a href="/a/"><img src="https://example.org/x">';
    expect(brokenLinks(new Map([['a/index.html', sound + faulty]]))).toEqual(
      ['#end', '../b/', '/a/', 'https://example.org/x'].map((link) => `a/index.html: ${link}`),
    );
  });

  it('puts every page under a strict content security policy, and keeps to it', () => {
    for (const [name, html] of pages) {
      const policy = html.match(/"Content-Security-Policy" content="([^"]*)"/)?.[1];
      // The search alone runs WebAssembly.
      const strict = name === 'search/index.html' ? policy.replace('wasm-unsafe-eval', '') : policy;
      expect(strict?.replace(/&#39;|&apos;/g, "'"), name).toMatch(
        /^default-src 'self'(?!.*unsafe)/,
      );
      expect(html.match(/<script>|<style|<\w[^<>]* (?:style|onclick)="/), name).toBeNull();
    }
  });

  it("shows a function's options, picture and example on its own page", () => {
    const html = files.get('api/functions/_retro_kafka-maze_layouts.hexLayout.html');
    for (const part of ['Rooms in a row', 'alt="A result of hexLayout"', 'id="example"'])
      expect(html).toContain(part);
  });

  it('lists every page of docs/ in the manual', () => {
    const topics = readdirSync(repositoryPath('docs'), { recursive: true })
      .map((name) => name.replaceAll('\\', '/'))
      .filter((name) => name.endsWith('.md') && !name.startsWith('api/'));
    expect(topics).toContain('bubble-world/r42.md');
    for (const topic of topics) {
      expect(files.get('docs/index.html')).toContain(`href="../docs/${topic.slice(0, -3)}/"`);
    }
  });

  it('names no folder of the machine that built it', () => {
    expect(pages.filter(([, html]) => html.includes(repositoryPath('packages')))).toEqual([]);
  });
});
