import assert from 'node:assert/strict';
import {
  download,
  example,
  pageTest,
  press,
  razbor,
  see,
  texts,
  visit,
  writeProgram,
} from './support.mjs';

const INSERTION = { program: example('insertion.c'), ask: 'j' };

async function lit(page) {
  return (await texts(page, '.cm-editor .lit')).join('');
}

async function stepTo(page, text) {
  while (!(await page.textContent('.current')).includes(text)) {
    assert.doesNotMatch(await page.textContent('.counter'), /^(\d+) of \1$/, `no step has ${text}`);
    await press(page, 'Next step');
  }
}

async function variables(page) {
  return (await texts(page, '.variable')).join(' ');
}

pageTest('a step lights its code, marks its changes and moves the pointers', async (page) => {
  await visit(page, 'trace', INSERTION);
  await press(page, 'To the start');
  await stepTo(page, 'A[5]<A[4] ⇒ 3<9');
  assert.equal(await lit(page), 'A[j] < A[j-1]');
  assert.match(await page.textContent('.lit-line'), /^while/);
  assert.deepEqual(await texts(page, '.slot:has(.pointer:not(:empty))'), ['53↑j']);
  const before = await page.innerHTML('.memory');

  await stepTo(page, 'A[5] = A[4] = 9');
  assert.deepEqual(await texts(page, '.slot:has(mark)'), ['59↑j']);
  await page.keyboard.press('ArrowLeft');
  await press(page, 'Previous step');
  assert.equal(await page.innerHTML('.memory'), before);

  await press(page, 'To the end');
  assert.equal((await texts(page, '.slot .cell')).join(''), '1235894076');
  await see(page, '.current', 'answer: j=2');
});

pageTest('a substitution is shown a stage at a time', async (page) => {
  const program = '# сумма 🙂\na = 2\nb = 3\nc = 1 + a * b';
  await visit(page, 'trace', { program, syntax: 'python', stages: 'on' });
  await press(page, 'To the start');
  await stepTo(page, '2*3');
  assert.doesNotMatch(await page.textContent('.current'), /7/);
  assert.equal(await lit(page), 'a * b');
});

pageTest('calls open and close, in both directions', async (page) => {
  const program =
    'def f(n):\n    if n < 2:\n        return 1\n    return n * f(n - 1)\nprint(f(3))';
  await visit(page, 'trace', { program });
  await press(page, 'To the end');
  assert.deepEqual(await texts(page, '.call, .console pre'), ['6\n']);
  while ((await texts(page, '.call')).length < 3) await press(page, 'Previous step');
  assert.deepEqual(await texts(page, '.call'), ['f(3)', 'f(2)', 'f(1)']);
  assert.equal(await variables(page), 'n3 n2 n1');
});

pageTest('guesses are asked for before the value is shown, and scored', async (page) => {
  await visit(page, 'trace', { program: 'a = 6 * 7\nb = a / 8', syntax: 'python', guessing: 'on' });
  await press(page, 'To the start');
  for (const [prompt, guess, verdict] of [
    ['a =', '41', 'No, it is 42. So far 0 of 1.'],
    ['b =', '5,25', 'Right! That makes 1 of 2.'],
  ]) {
    await press(page, 'Next step');
    await see(page, '.prompt', prompt);
    assert.doesNotMatch(await page.innerText('.board'), /5\.25/);
    await page.keyboard.type(`${guess}\n`);
    await see(page, '.guess', verdict);
  }
});

pageTest('errors are marked in place, and the text survives a reload', async (page) => {
  await visit(page, 'trace', { program: '', syntax: 'python' });
  await writeProgram(page, "s = 'ёж'\nprint(s + 'ы', summa)");
  await see(page, '.notice.failure', 'summa');
  assert.equal((await texts(page, '.cm-lintRange-error')).join(''), 'summa');
  await page.reload();
  await see(page, '.cm-content', "print(s + 'ы', summa)");
});

pageTest('every language is told and highlighted', async (page) => {
  for (const [program, title, keyword] of [
    ['BEGIN { if } writeln(1) END.', 'PascalABC.NET', 'END'],
    ['for i in range(2):\n    print(i)', 'Python', 'for'],
    ['#include <iostream>\nint main() { std::cout << 1; return 0; }', 'C++', 'return'],
    ['алг\nнач | если\n  вывод 1\nкон', 'КуМир', 'вывод'],
  ]) {
    await visit(page, 'trace', { program });
    await see(page, '.tok-keyword', keyword);
    assert.ok((await page.textContent('[name=syntax] option')).startsWith(title));
    assert.doesNotMatch((await texts(page, '.tok-keyword')).join(' '), /if|если/);
  }
});

pageTest('files open in any encoding', async (page) => {
  const program = (word) => `print('${word}')`;
  await visit(page, 'trace', { program: '', view: 'steps' });
  for (const [word, buffer] of [
    ['привет', Buffer.from(program('\xEF\xF0\xE8\xE2\xE5\xF2'), 'latin1')], // CP1251
    ['школа', Buffer.from(program('\xE8\xAA\xAE\xAB\xA0'), 'latin1')], // CP866
    ['задача', Buffer.from(`\uFEFF${program('задача')}\r\n`, 'utf16le')],
  ]) {
    await page.locator('[type=file]').first().setInputFiles({ name: 'a.py', mimeType: '', buffer });
    await see(page, '.cm-content', word);
  }
});

pageTest('a program reads its input and its file', async (page) => {
  const program = "print(int(input()) * int(open('17.txt').read()))";
  await visit(page, 'trace', { program, view: 'steps', 'file-name': '17.txt', 'file-text': '7' });
  await page.locator('.console input').fill('6');
  await press(page, 'Enter');
  await see(page, '.answer', '42');
});

pageTest('every view is shown, and the table downloads as CSV', async (page) => {
  await visit(page, 'trace', INSERTION);
  for (const [view, selector] of [
    ['Working', '.working .chain'],
    ['Flowchart', '.working svg'],
    ['Table', '.working table'],
  ]) {
    await page.getByRole('radio', { name: view }).check();
    await page.locator(selector).first().waitFor();
  }
  const expected = razbor([
    'trace',
    'examples/insertion.c',
    '--ask=j',
    '--view=table',
    '--format=csv',
  ]);
  assert.equal(await download(page, 'CSV'), expected);
});

pageTest('a program’s text never becomes markup', async (page) => {
  const markup = '<img src=x onerror=alert(1)>';
  for (const view of ['', 'steps', 'table', 'flow']) {
    await visit(page, 'trace', { program: `s = '${markup}'\nprint(s)`, view });
    await see(page, '.board', markup);
    assert.equal(await page.locator('img').count(), 0);
  }
});
