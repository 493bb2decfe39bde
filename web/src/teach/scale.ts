// The marks and their least percentages. The field `scale` holds them as 2:0,3:50,4:70,5:85.
import { box, element, foldout, labelled } from '../dom';
import type { Form } from '../form';
import { given } from '../tabs/tab';
import { say } from '../words';

const USUAL = '2:0,3:50,4:70,5:85';

export function scaleControls(form: Form): HTMLElement {
  const bands = (given(form, 'scale') ?? USUAL).split(',').map((band) => band.trim().split(':'));
  const controls = bands
    .filter((band, index) => index > 0 || band[1] !== '0')
    .map((band) => {
      const [mark, least] = band;
      const input = element('input', { type: 'number', min: 0, max: 100, value: least });
      input.addEventListener('input', () => {
        if (!input.value) return;
        band[1] = input.value;
        form.set('scale', bands.map((parts) => parts.join(':')).join(','));
      });
      const label = say(`Mark ${mark} from, %`, `«${mark}» — от, %`);
      return labelled(label, input);
    });
  const title = say('The scale of marks', 'Шкала отметок');
  return foldout(title, form.get('scale') !== '', box('row', ...controls));
}
