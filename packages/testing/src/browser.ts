import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { repositoryPath } from './paths.ts';
import { type StaticServer, serveFolder } from './static-server.ts';
import { findTool } from './tools.ts';

export { serveFolder } from './static-server.ts';

export interface OpenOptions extends BrowserContextOptions {
  /** Runs before the page loads: to install a clock or a script, for instance. */
  readonly prepare?: (page: Page) => Promise<unknown>;
  /** Takes the page's faults, which then no longer fail the test. */
  readonly onFault?: (fault: string) => void;
}

export interface Chromium {
  /** For `describe.skipIf`. */
  readonly missing: boolean;
  /**
   * Opens a whole URL, or an address of the built site such as `maze/?seed=1`, in a fresh profile
   * that is closed with the test. The test fails on a console error, an uncaught exception or a
   * request to another origin, which is stopped before it leaves.
   */
  open(address: string, options?: OpenOptions): Promise<Page>;
}

/** Only a guard against hangs, on a machine that may be very busy. */
const PATIENCE_MS = 90_000;

export const PHONE = {
  viewport: { width: 375, height: 740 },
  hasTouch: true,
  isMobile: true,
} as const;

/** `expect.poll`, with the patience that a browser needs. */
export function eventually<Value>(read: () => Value): ReturnType<typeof expect.poll<Value>> {
  return expect.poll(read, { timeout: PATIENCE_MS, interval: 100 });
}

/** One browser for a test file, started when it is first needed. Call it at the top of the file. */
export function useChromium(): Chromium {
  const executablePath = findTool('chromium', 'chromium');
  let browser: Promise<Browser> | undefined;
  let site: Promise<StaticServer> | undefined;
  afterAll(async () => {
    await (await browser)?.close();
    (await site)?.close();
  });

  async function locate(address: string): Promise<URL> {
    if (URL.canParse(address)) return new URL(address);
    site ??= serveFolder(repositoryPath('packages/site/dist'));
    return new URL(address, (await site).url);
  }

  async function open(address: string, options: OpenOptions = {}): Promise<Page> {
    const faults: string[] = [];
    const { prepare, onFault = (fault) => faults.push(fault), ...profile } = options;
    const url = await locate(address);
    browser ??= chromium.launch({ executablePath, timeout: PATIENCE_MS });
    const context = await (await browser).newContext({ locale: 'en-GB', ...profile });
    onTestFinished(async () => {
      await context.close();
      expect(faults, `faults of ${address}`).toEqual([]);
    });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (error) => onFault(`uncaught: ${error.error().stack}`));
    context.on('console', (message) => {
      if (message.type() === 'error')
        onFault(`console: ${message.text()} (${message.location().url})`);
    });
    await context.route(
      ({ origin }) => origin !== url.origin,
      (route) => {
        onFault(`request to another host: ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(url.href);
    return page;
  }

  return { missing: executablePath === undefined, open };
}
