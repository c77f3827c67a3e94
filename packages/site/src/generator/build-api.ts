import { createHash } from 'node:crypto';
import { JSX, PageEvent } from 'typedoc';
import { openReference } from '../reference/convert.ts';
import { relink } from '../reference/relink.ts';
import { CONTENT_SECURITY_POLICY, SECTIONS, SITE_NAME } from './chrome.ts';
import { addressOf } from './manual.ts';
import { inOutput, inSite, rootFrom } from './paths.ts';

// The theme's script adds a <style> for its filters. There are none, so it stays empty.
const EMPTY_STYLE = `'sha256-${createHash('sha256').digest('base64')}'`;
const POLICY = `${CONTENT_SECURITY_POLICY}; style-src-elem 'self' ${EMPTY_STYLE}`;
/** TypeDoc copies these. All else that a README links to has a page in the manual. */
const PICTURE = /\.(png|svg)$/;

const app = await openReference({
  name: 'API reference',
  customCss: inSite('src/styles/api.css'),
  logLevel: 'Error',
});

const homeFrom = (url: string): string => rootFrom(`api/${url}`);
const element = JSX.createElement;

app.renderer.hooks.on('head.begin', ({ page }) =>
  element(
    JSX.Fragment,
    null,
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    element('link', { rel: 'icon', href: `${homeFrom(page.url)}icon.svg` }),
    element('link', { rel: 'stylesheet', href: `${homeFrom(page.url)}fonts/fonts.css` }),
  ),
);
app.renderer.hooks.on('body.begin', ({ page }) =>
  element(
    'nav',
    { class: 'back-to-site', 'aria-label': 'Site' },
    [{ address: '', label: SITE_NAME }, ...SECTIONS].map(({ address, label }) =>
      element('a', { href: homeFrom(page.url) + address }, label),
    ),
  ),
);
app.renderer.on(PageEvent.END, (page) => {
  // The theme's one inline script only hides the page while it loads, and the policy forbids it.
  page.contents = page.contents?.replace(/<script>.*?<\/script>/s, '');
  // The search takes each export's page. The others repeat those, or the manual.
  if (!page.url.includes('/') || page.url.startsWith('modules/')) return;
  page.contents = page.contents
    ?.replace('class="col-content"', '$& data-pagefind-body')
    .replace('class="tsd-breadcrumb"', '$& data-pagefind-ignore')
    .replaceAll('<button type="button"', '$& data-pagefind-ignore');
});

const project = await app.convert();
if (project) {
  relink(project, (path) => (PICTURE.test(path) ? undefined : `../${addressOf(path)}`));
  await app.generateDocs(project, inOutput('api'));
}
if (!project || app.logger.hasErrors()) throw new Error('TypeDoc failed: see `npm run docs`');
