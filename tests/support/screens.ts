// NONSUL_TEST_SCREENSHOTS names a folder that gets a picture of each screen that is checked here.
import { join } from 'node:path';
import { expect } from 'vitest';
import { DESKTOP, PHONE } from './browser.ts';

export const screenshotFolder = process.env.NONSUL_TEST_SCREENSHOTS;

/** The page as it stands is no wider than a phone, or a desktop, at which it is left. */
export async function fitsPhone(page, name) {
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(size.width);
    if (!screenshotFolder) continue;
    await page.screenshot({ path: join(screenshotFolder, `${name}-${size.width}.png`), animations: 'disabled' });
  }
}
