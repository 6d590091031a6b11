import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, test } from 'vitest';
import { hostedProject } from '../support/hosted.js';
import { localProject } from '../support/local.js';
import { seedWork, startOwner } from '../support/owner.js';

const TITLE = `<script>document.title = "run"</script><img src="http://127.0.0.1:9/a"> ${'long'.repeat(30)}`;

test('in Chromium, the page of a report fits both widths, in light and dark, and asks for nothing', async (context) => {
  const { gh } = await hostedProject(context);
  await seedWork(gh, { state: 'merged' });
  await seedWork(gh, { title: TITLE });
  const project = localProject(context);
  await project.ralph(['report', 'acme', '--html', 'r.html'], (await startOwner(context, { shop: gh })).env);
  const browser = await chromium.launch({ executablePath: '/usr/bin/chromium' });
  context.onTestFinished(() => browser.close());

  const backgrounds = new Set();
  for (const [width, colorScheme] of [
    [1200, 'light'],
    [375, 'dark'],
  ]) {
    const page = await browser.newPage({ viewport: { width, height: 800 }, colorScheme });
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(join(project.dir, 'r.html')).href);
    expect([requests.length, await page.title()]).toEqual([1, "Ralph's report"]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    expect(await page.getByText(TITLE).isVisible()).toBe(true);
    expect((await page.locator('figure i').first().boundingBox()).height).toBeGreaterThan(50);
    backgrounds.add(await page.evaluate('getComputedStyle(document.body).backgroundColor'));
  }
  expect(backgrounds.size).toBe(2);
});
