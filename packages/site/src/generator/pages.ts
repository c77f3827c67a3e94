import { readFileSync } from 'node:fs';
import Eleventy, { type EleventyConfig } from '@11ty/eleventy';
import type { Bundle } from './assets.ts';
import { CONTENT_SECURITY_POLICY, SECTIONS, SITE_NAME } from './chrome.ts';
import { tableOfContents } from './contents.ts';
import { codeBlock } from './highlight.ts';
import { readManual } from './manual.ts';
import { inOutput, inSite, rootFrom, writeOutput } from './paths.ts';

function addManual(config: EleventyConfig): void {
  const contents = tableOfContents();
  const { pages, files } = readManual(
    contents.flatMap(({ entries }) => entries.map(({ path }) => path)),
  );
  for (const [address, bytes] of files) writeOutput(address, bytes);
  for (const { address, title, summary, html, headings } of pages.values()) {
    config.addTemplate(`${address}index.njk`, '{{ html | safe }}', {
      layout: 'manual.njk',
      title,
      description: summary,
      html,
      headings,
      unindexed: address.startsWith('source/'),
    });
  }
  const chapters = contents.map(({ name, entries }) => ({
    name,
    pages: entries.map(({ path, label }) => {
      const { address, title, summary } = pages.get(path) ?? {};
      return { address, summary, label: label ?? title };
    }),
  }));
  config.addGlobalData('chapters', chapters);
}

/** Writes the HTML of the manual and of each `src/pages/NAME/index.njk`. */
export async function buildPages(bundles: Record<string, Bundle>): Promise<void> {
  writeOutput('icon.svg', readFileSync(inSite('src/layouts/icon.svg')));
  const eleventy = new Eleventy('src/pages', inOutput(), {
    quietMode: true,
    configPath: false,
    config(config: EleventyConfig): void {
      config.setTemplateFormats(['njk']);
      config.setLayoutsDirectory('../layouts');
      config.setUseGitIgnore(false);
      config.addGlobalData('layout', 'page.njk');
      config.addGlobalData('site', {
        name: SITE_NAME,
        policy: CONTENT_SECURITY_POLICY,
        sections: SECTIONS,
        bundles,
      });
      config.addFilter('root', rootFrom);
      config.addPairedShortcode('code', (code, language) => codeBlock(code.trim(), language));
      addManual(config);
    },
  });
  await eleventy.write();
}
