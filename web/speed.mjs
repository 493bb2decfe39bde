// speed.mjs PROGRAM.py: the time from Run to the output in a new page, over that of CPython.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';

const RUNS = 5;
const PAGE = new URL('../build/web/razbor.html#v1/trace?program=', import.meta.url);
const [path = ''] = process.argv.slice(2);

// In the page, since waiting from outside polls, and so adds up to half a second.
function timeRun(button, output) {
  const screen = button.ownerDocument.querySelector('.console');
  const { MutationObserver } = button.ownerDocument.defaultView;
  const pressed = performance.now();
  button.click();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (screen.textContent.includes(output)) resolve(performance.now() - pressed);
    });
    observer.observe(screen, { subtree: true, childList: true, characterData: true });
  });
}

const ratios = [];
for (let run = 0; run < RUNS; run++) {
  const started = performance.now();
  const output = execFileSync('/usr/bin/python3', [path], { encoding: 'utf8' }).trim();
  const peer = performance.now() - started;

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  });
  const page = await browser.newPage({ locale: 'en-GB' });
  await page.goto(PAGE.href);
  const button = await page.getByRole('button', { name: 'Run', exact: true }).elementHandle();
  await page.locator('.cm-content').fill(readFileSync(path, 'utf8'));
  ratios.push((await button.evaluate(timeRun, output)) / peer);
  await browser.close();
}
console.log(ratios.sort((one, other) => one - other)[(RUNS - 1) / 2]?.toFixed(2));
