// Opens the built page from file:// in Chromium. Every test fails on a console error or a request.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const ADDRESS = new URL('../../build/web/razbor.html', import.meta.url).href;
const RAZBOR = process.env.RAZBOR ?? `${ROOT}build/razbor`;
const PATIENCE_MS = 60_000;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
});
after(() => browser.close());

/** `options` are Playwright's, for the browser's context. */
export function pageTest(name, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ locale: 'en-GB', ...options });
    const page = await context.newPage();
    const complaints = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => complaints.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    context.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(ADDRESS) && !/^(blob|data):/.test(url)) complaints.push(url);
    });
    try {
      await body(page);
    } finally {
      await context.close();
      assert.deepEqual(complaints, []);
    }
  });
}

/** Opens a tab by a link, and waits for its first result. */
export async function visit(page, tab, fields) {
  await page.goto('about:blank');
  await page.goto(`${ADDRESS}#v1/${tab}?${new URLSearchParams(fields)}`);
  await settled(page);
}

export async function settled(page) {
  const shown = '.board-content:not([aria-busy]):not(:empty), .lead:not(:empty)';
  await page.locator(shown).first().waitFor();
}

/** Opens each tab of each area in turn, and gives its name. */
export async function* eachTab(page) {
  for (const area of ['solve', 'run', 'teach']) {
    await page.click(`#area-${area}`);
    await page.locator(`#area-${area}[aria-current=page]`).waitFor();
    const ids = await page.getByRole('tab').evaluateAll((tabs) => tabs.map(({ id }) => id));
    if (ids.length === 0) yield area;
    for (const id of ids) {
      await page.click(`#${id}`);
      await page.locator(`#${id}[aria-selected=true]`).waitFor();
      yield id;
    }
  }
}

/** Runs in the page: keeps each request that a worker answers, with the answer. */
export function recordRuns() {
  const { postMessage, terminate } = Worker.prototype;
  globalThis.runs = [];
  globalThis.busy = new Set();
  Worker.prototype.terminate = function () {
    globalThis.busy.delete(this);
    terminate.call(this);
  };
  Worker.prototype.postMessage = function (message) {
    const { request } = message.task;
    this.onanswer?.abort();
    this.onanswer = new AbortController();
    globalThis.busy.add(this);
    const keep = ({ data: { result } }) => {
      if (result) globalThis.busy.delete(this);
      if (result && request) globalThis.runs.push({ request, result });
    };
    this.addEventListener('message', keep, { signal: this.onanswer.signal });
    postMessage.call(this, message);
  };
}

/** With `recordRuns`: waits until no worker has had anything to do for some frames. */
export function idle(page) {
  return page.evaluate(async () => {
    for (let calm = 0; calm < 4; calm = globalThis.busy.size ? 0 : calm + 1)
      await new Promise(requestAnimationFrame);
  });
}

/** Waits until an element with this text is seen. */
export async function see(page, selector, text) {
  await page.locator(selector, { hasText: text }).first().waitFor();
}

export function press(page, name) {
  return page.getByRole('button', { name, exact: true }).click();
}

export function texts(page, selector) {
  return page.locator(selector).allTextContents();
}

export async function download(page, format) {
  const arriving = page.waitForEvent('download');
  await page.locator('.menu > summary').click();
  await press(page, format);
  return readFileSync(await (await arriving).path(), 'utf8');
}

/** What a button puts on the clipboard, by type. */
export async function copied(page, name) {
  const listening = await page.evaluateHandle(() => ({
    contents: new Promise((resolve) =>
      addEventListener('copy', ({ clipboardData: data }) =>
        resolve(Object.fromEntries(data.types.map((type) => [type, data.getData(type)]))),
      ),
    ),
  }));
  await press(page, name);
  return listening.evaluate(({ contents }) => contents);
}

export function example(name) {
  return readFileSync(`${ROOT}examples/${name}`, 'utf8');
}

/** The command's standard output. */
export function razbor(args, cwd = ROOT) {
  const env = { ...process.env, LC_ALL: 'C' };
  const { stdout, error } = spawnSync(RAZBOR, args, { cwd, env, input: '', encoding: 'utf8' });
  assert.ifError(error);
  return stdout;
}

/** Playwright's `fill` selects through the DOM, and the editor may put its own cursor back. */
export async function writeProgram(page, text) {
  await page.locator('.cm-content').press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}
