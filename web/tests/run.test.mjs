// Whole jobs in the Run area.
import assert from 'node:assert/strict';
import axe from 'axe-core';
import { ADDRESS, example, pageTest, press, see, texts, visit, writeProgram } from './support.mjs';

async function variables(page) {
  return (await texts(page, '.variable:not(.wide)')).join(' ');
}

async function toEnd(page) {
  await press(page, 'To the end');
  await see(page, '.current', 'answer:');
}

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(dropped)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent('.cm-content', 'drop', { dataTransfer });
}

pageTest('a first visit runs a program that asks as it goes', async (page) => {
  await page.goto(ADDRESS);
  await press(page, 'Run a program');
  await press(page, 'Insertion sort');
  await see(page, '.chip', 'Find: j');
  await writeProgram(page, "a = int(input('a? '))\nprint(a * int(input('b? ')))");
  await press(page, 'Run');
  for (const [prompt, typed] of [
    ['a?', '6\n'],
    ['b?', '7\n'],
  ]) {
    await see(page, '.console form', prompt);
    await page.keyboard.type(typed);
  }
  await see(page, '.console pre', '42');
  assert.deepEqual(await texts(page, '.console pre, .chip'), ['a? 6\nb? 7\n42\n']);

  await writeProgram(page, 'import sys\nprint(sum(map(int, sys.stdin)))');
  await press(page, 'No more input');
  await see(page, '.console pre', '13');
  await press(page, 'Run');
  await page.locator('.console input').waitFor();
  assert.deepEqual(await texts(page, '.console pre'), ['']);
});

pageTest('dropped data joins the program, and a dropped program is a new work', async (page) => {
  const program = "print(int(open('a.txt').read()) * len(open('b.txt').read()))";
  await visit(page, 'trace', { program, view: 'steps' });
  await drop(page, { 'a.txt': '6\n', 'b.txt': 'x'.repeat(200_000) });
  await see(page, '.answer', '1200000');
  assert.deepEqual(await texts(page, '.cm-content'), [program]);
  await drop(page, { 'next.py': "print(open('c.txt').read())", 'c.txt': 'third' });
  await see(page, '.chip', 'c.txt');
  await press(page, 'Run');
  await see(page, '.console pre', 'third');
  await press(page, 'History');
  await see(page, 'dialog', "print(int(open('a.txt')");
});

pageTest('names and pointers are arrows, and a matrix changes by the cell', async (page) => {
  await visit(page, 'trace', { program: example('rows.py') });
  await toEnd(page);
  assert.deepEqual(await texts(page, '.heap .cell:not(.link)'), ['0', '7']);
  assert.equal(await page.locator('.arrows .shaft').count(), 4);

  const matrix =
    'var m: array[1..2, 5..7] of integer; i: integer;\n' +
    'procedure p(var x: integer);\nvar i: integer;\nbegin\n  i := 1;\n  x := 9\nend;\n' +
    'begin\n  i := 2;\n  m[i, 6] := 4;\n  p(m[1, 7])\nend.';
  await visit(page, 'trace', { program: matrix });
  await press(page, 'To the start');
  await page.locator('.cm-lineNumbers').getByText('10', { exact: true }).click();
  await see(page, '.current', 'm[2, 6] := 4');
  assert.deepEqual(await texts(page, '.matrix mark'), ['4']);
  assert.equal((await texts(page, '.matrix .index')).join(''), '56712');
  assert.equal((await texts(page, '.pointer')).join(''), '←i');
  await page.locator('.cm-lineNumbers').getByText('6', { exact: true }).click();
  await see(page, '.current', 'x := 9');
  assert.deepEqual(await texts(page, '.matrix mark'), ['9']);
  assert.equal((await texts(page, '.pointer')).join(''), '');
  assert.deepEqual(await texts(page, '.calling-line'), ['  p(m[1, 7])']);
  assert.equal(await page.locator('.arrows .shaft').count(), 1);
});

pageTest('a long run opens at its error, and is searched and stepped through', async (page) => {
  const program = `def work(n):
    for k in range(n):
        pass
a = [0] * 3000
for i in range(20000):
    if i % 20 == 0:
        print(i)
    if i == 15000:
        a[2500] = 7
        work(5000)
        late = 1
print(a[i])`;
  await visit(page, 'trace', { program });
  await see(page, '.current', 'a[19999]');
  await see(page, '.notice.failure', 'a[19999]');
  assert.equal((await page.textContent('.console pre')).split('\n').length, 1001);
  await page.locator('.window input').fill('2500');
  await page.keyboard.press('Enter');
  assert.equal((await texts(page, '.slot'))[0], '25007');

  await page.getByRole('slider').fill('3000');
  await see(page, '.counter', '3,000 of');
  await press(page, 'a');
  await see(page, '.current', 'a[2500] = 7');
  assert.deepEqual(await texts(page, '.slot mark'), ['7']);
  while (!(await texts(page, '.call')).length) await press(page, 'Next step');
  await press(page, 'Step out');
  await see(page, '.current', 'late = 1');
  await press(page, 'Previous step');
  await see(page, '.current', 'end of work(5000)');
  assert.equal((await texts(page, '.lit')).join(''), 'work(5000)');

  await page.getByRole('slider').fill('2001');
  await see(page, '.counter', '2,001 of');
  const [line, state] = [await page.textContent('.current'), await variables(page)];
  await press(page, 'Previous step');
  await page.locator('.counter', { hasText: /^(2,000|1,99\d) of/ }).waitFor();
  await press(page, 'Next step');
  await see(page, '.current', line);
  assert.equal(await variables(page), state);
});

pageTest(
  'the code, the step and the variables fit a laptop, and a projector',
  async (page) => {
    await visit(page, 'trace', { program: example('recursion.py') });
    for (const mode of ['Projector', 'Usual size']) {
      for (const part of ['.cm-editor', '.console', '.current', '.frame']) {
        const { y, height } = await page.locator(part).last().boundingBox();
        assert.ok(y >= 0 && y + height <= 650, part);
      }
      await press(page, mode);
    }
    await press(page, 'Step out');
    await see(page, '.console pre', '11');
  },
  { viewport: { width: 1366, height: 650 } },
);

pageTest(
  'a phone shows a waiting run and a wide tree, and passes axe-core',
  async (page) => {
    const audit = async () => {
      await page.evaluate(axe.source);
      return page.evaluate(async () => {
        const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
        const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        return document.documentElement.scrollWidth > innerWidth ? [...faults, 'too wide'] : faults;
      });
    };
    await visit(page, 'trace', { program: 'm = [[i] * 40 for i in range(3)]\nn = input()' });
    await page.locator('.console input').waitFor();
    assert.deepEqual(await audit(), []);
    await visit(page, 'trace', { program: example('recursion.py'), ask: 'F(6)', view: 'calls' });
    assert.ok((await page.locator('.working svg text').first().boundingBox()).height >= 12);
    assert.deepEqual(await audit(), []);
  },
  { viewport: { width: 360, height: 740 }, colorScheme: 'dark', locale: 'ru-RU' },
);
