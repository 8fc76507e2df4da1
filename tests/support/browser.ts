// One server for a test file, and a browser. `open(client, path)` gives a page in that client's session.
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, type Locator } from 'playwright-core';
import { afterEach, beforeAll, expect } from 'vitest';
import { appForThisFile } from './app.ts';
import type { Client } from './client.ts';
import { chromiumPath, WAIT_MS } from './machine.ts';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740 };

export const see = (locator: Locator) => locator.waitFor();
export const gone = (locator: Locator) => locator.waitFor({ state: 'hidden' });

export const launchChromium = () =>
  chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      '--disable-gpu',
      // Two processes fewer, which saves about a tenth of the tests' time.
      '--in-process-gpu',
      '--enable-features=NetworkServiceInProcess2',
    ],
  });

/** Files that run in one process share a Chromium, which ends with that process. */
let sharedBrowser: Promise<Browser> | undefined;

/** What the content security policy refused in any page. A test that leaves something here fails. */
export const policyViolations: string[] = [];

async function watchPolicy(context: BrowserContext) {
  await context.exposeFunction('reportViolation', (what: string) => policyViolations.push(what));
  await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    reportViolation([event.effectiveDirective, event.blockedURI, event.sourceFile].join(' ')), true)`);
}

/** Each call is a new device, with storage of its own. A null client is a visitor. */
export async function openPage(browser: Browser, url: string, client: Client | null, path?: string, options = {}) {
  const context = await browser.newContext({ baseURL: url, viewport: DESKTOP, locale: 'ko-KR', ...options });
  context.setDefaultTimeout(WAIT_MS);
  await watchPolicy(context);
  const cookies = [...(client?.cookies ?? [])];
  await context.addCookies(cookies.map(([name, value]) => ({ name, value, url, httpOnly: true, sameSite: 'Strict' })));
  const page = await context.newPage();
  if (path) await page.goto(path);
  return page;
}

export function browserForThisFile(env: Parameters<typeof appForThisFile>[0] = {}) {
  const app = appForThisFile(env);
  let browser: Browser;
  beforeAll(async () => {
    sharedBrowser ??= launchChromium();
    browser = await sharedBrowser;
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(policyViolations.splice(0), 'refused by the content security policy').toEqual([]);
  });
  return Object.assign(app, {
    open: (client: Client | null, path?: string, options?: BrowserContextOptions) =>
      openPage(browser, app.url, client, path, options),
  });
}
