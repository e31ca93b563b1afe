import IMask from 'imask';
import { add, keep } from '../form.jsx';

function masked(name, options) {
  const mask = IMask(add(`<input aria-label="${name}">`), options);
  mask.on('accept', () => keep(name.toLowerCase())(mask.unmaskedValue));
}

masked('Phone', { mask: '(000) 000-0000', lazy: false });
masked('Plate', { mask: 'aa-000', prepare: (text) => text.toUpperCase() });
masked('Amount', { mask: Number, thousandsSeparator: ',', radix: '.', scale: 2, padFractionalZeros: true });
