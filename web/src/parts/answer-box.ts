// "Check your answer": the library's `check` on what the pupil types.
import { box, element, entryForm, fill, foldout } from '../dom';
import { type Request, WRONG } from '../engine/protocol';
import type { Form } from '../form';
import { say } from '../words';
import { Activity } from './activity';
import { showResult } from './working';

/** `exercise` gives the topic's own request. */
export function answerBox(
  form: Form,
  lifetime: AbortSignal,
  placeholder: string,
  exercise: () => Request,
): HTMLElement {
  const activity = new Activity(lifetime);
  const verdict = element('div', { class: 'verdict', role: 'status' });
  form.onChange(() => fill(verdict).removeAttribute('data-status'));

  const check = async (): Promise<void> => {
    const {
      command: topic,
      options: { exercise: given, ...options },
    } = exercise();
    const result = await activity.run({
      command: 'check',
      options: { topic, ...options, test: given, output: form.get('guess'), format: 'html' },
    });
    if (!result) return;
    // A wrong answer's report says all that its message would.
    const reported = result.status === WRONG && result.output !== '';
    fill(verdict, ...showResult(reported ? { ...result, failure: undefined } : result));
    verdict.dataset.status = String(result.status);
  };
  return foldout(
    say('Check your own answer', 'Проверить свой ответ'),
    form.get('guess') !== '',
    entryForm(
      {},
      check,
      box(
        'row',
        form.text('guess', say('Your answer', 'Ваш ответ'), 1, placeholder),
        element('button', { class: 'primary' }, say('Check', 'Проверить')),
      ),
    ),
    activity.element,
    verdict,
  );
}
