import { readFileSync } from 'node:fs';
import { Application, JSX, PageEvent } from 'typedoc';
import { CONTENT_SECURITY_POLICY, SECTIONS, SITE_NAME } from './chrome.ts';
import { inOutput, inRepository, inSite, rootFrom, writeOutput } from './paths.ts';

const THEME_SCRIPT = 'api/assets/main.js';

const app = await Application.bootstrap({
  options: inRepository('typedoc.json'),
  name: 'API reference',
  customCss: inSite('src/styles/api.css'),
  hideGenerator: true,
  // The theme's filters write styles into the page, which the policy forbids.
  visibilityFilters: {},
  logLevel: 'Error',
});
// `npm run typecheck` and `npm run docs` do the checking, so the site need not wait for it.
const packageOptions = app.options.getValue('packageOptions');
app.options.setValue('packageOptions', { ...packageOptions, skipErrorChecking: true });

const homeFrom = (url: string): string => rootFrom(`api/${url}`);
const element = JSX.createElement;

app.renderer.hooks.on('head.begin', ({ page }) =>
  element(
    JSX.Fragment,
    null,
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY }),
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
// The theme's one inline script only hides the page while it loads, and the policy forbids it.
app.renderer.on(PageEvent.END, (page) => {
  page.contents = page.contents?.replace(/<script>.*?<\/script>/s, '');
});

const project = await app.convert();
if (project) await app.generateDocs(project, inOutput('api'));
if (!project || app.logger.hasErrors()) throw new Error('TypeDoc failed: see `npm run docs`');

// Even with no filter, the theme's script adds an empty <style> for them.
const script = readFileSync(inOutput(THEME_SCRIPT), 'utf8');
writeOutput(
  THEME_SCRIPT,
  script.replace(/document\.head\.appendChild(?=\(document\.createElement\("style")/, ''),
);
