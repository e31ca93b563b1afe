// What every page shares: the values that its widgets have reported, and the button that posts them.

import { createRoot } from 'react-dom/client';

const values = {};

export const keep = (name) => (value) => void (values[name] = value);

export const main = document.querySelector('#form');

export const render = (tree) => createRoot(main).render(tree);

/** Adds markup to the form, and returns its first element. */
export function add(markup) {
  const block = Object.assign(document.createElement('div'), { innerHTML: markup });
  block.style.margin = '12px 0';
  main.append(block);
  return block.firstElementChild;
}

export const numbered = (word, count) => Array.from({ length: count }, (_, index) => `${word} ${index}`);

const save = Object.assign(document.createElement('button'), { textContent: 'Save' });
save.onclick = () => fetch('/save', { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(values) });
main.before(save);
