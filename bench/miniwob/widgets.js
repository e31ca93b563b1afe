// Solvers for drags, date pickers, autocompletion, sliders and the rich-text editor.

import { linesOf } from './agent.js';

/** @typedef {import('./agent.js').Agent} Agent */
/** @typedef {import('./agent.js').Line} Line */

/** @type {Record<string, number[]>} */
const COLOURS = { red: [255, 0, 0], orange: [255, 165, 0], yellow: [255, 255, 0], green: [0, 128, 0], blue: [0, 0, 255], purple: [128, 0, 128] };
const MONTHS = 'January February March April May June July August September October November December'.split(' ');

/** @type {(agent: Agent, field: Line) => Promise<void>} */
async function pickDate(agent, field) {
  const [month, day, year] = agent.asked(/(\d+)\/(\d+)\/(\d+)/).map(Number);
  await agent.click(field);
  const title = (await agent.look()).filter((line) => /^[A-Z]\w+ \d{4}$/.test(line.name))[0].name.split(' ');
  const distance = (year - Number(title[1])) * 12 + month - 1 - MONTHS.indexOf(title[0]);
  for (let step = 0; step < Math.abs(distance); step++) await agent.click(distance < 0 ? 'Prev' : 'Next');
  await agent.click(`link "${day}"`);
}

/** @type {(agent: Agent, field: Line, typed: string, fits: (name: string) => boolean) => Promise<void>} */
async function pickSuggestion(agent, field, typed, fits) {
  // A menu that opened under the resting pointer may take that row instead, which the answer shows.
  for (let tries = 0; tries < 2; tries++) {
    const offered = linesOf(await agent.type(field, typed));
    const answer = await agent.click(offered.filter((line) => line.ref && line.ref !== field.ref && fits(line.name))[0]);
    if (linesOf(answer).every((line) => line.ref !== field.ref || fits(line.value))) return;
  }
}

/** @type {(agent: Agent, handle: Line, wanted: number) => Promise<void>} */
async function slide(agent, handle, wanted) {
  const distance = wanted - Number(agent.after(handle)[0].name);
  for (let step = 0; step < Math.abs(distance); step++) await agent.press(distance < 0 ? 'ArrowLeft' : 'ArrowRight', handle);
}

/** @type {(lines: Line[], colour: string) => Line} */
function nearestSwatch(lines, colour) {
  /** @param {Line} line */
  const distance = (line) => Math.hypot(...(line.hint.match(/\d+/g) ?? []).map((part, nth) => Number(part) - COLOURS[colour][nth]));
  return lines.filter((line) => line.hint.includes('rgb')).sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {Agent} agent */
async function chooseDate(agent) {
  await pickDate(agent, agent.all('textbox')[0]);
  await agent.submit();
}

/** @type {import('./agent.js').Solvers} */
export const WIDGETS = {
  async 'book-flight'(agent) {
    const [wish, ...places] = agent.asked(/Book the (\w+) one-way flight from: (.*) to: (.*) on/);
    const fields = agent.all('textbox');
    for (const [nth, place] of places.entries()) {
      await pickSuggestion(agent, fields[nth], place, (name) => name.includes(/^[A-Z]{3}$/.test(place) ? `(${place})` : place));
    }
    await pickDate(agent, fields[2]);
    await agent.click('Search');
    await agent.look();
    const durations = agent.lines.flatMap((line) => [/(\d+)h (\d+)m/.exec(line.name) ?? []].filter((found) => found.length));
    const buttons = agent.all('button').filter((button) => button.name.includes('$'));
    const measures = buttons.map((button, nth) =>
      wish === 'shortest' ? Number(durations[nth][1]) * 60 + Number(durations[nth][2]) : Number(button.name.split('$')[1]),
    );
    await agent.click(buttons[measures.indexOf(Math.min(...measures))]);
  },
  'choose-date': chooseDate,
  'choose-date-easy': chooseDate,
  'choose-date-medium': chooseDate,
  async 'drag-box'(agent) {
    await agent.drag(agent.all('clickable', 's')[0], agent.all('clickable', 'L')[0]);
    await agent.submit();
  },
  async 'drag-items'(agent) {
    const [name, where] = agent.asked(/Drag (\S+) (.*)/);
    const items = agent.all('listitem');
    const from = items.findIndex((item) => item.name === name);
    const named = { top: 0, bottom: items.length - 1, up: from - 1, down: from + 1 };
    const to = Object.entries(named).find(([word]) => where.includes(word))?.[1] ?? Number(/\d/.exec(where)) - 1;
    await agent.drag(items[from], items[to]);
  },
  async 'drag-items-grid'(agent) {
    const [name, where] = agent.asked(/Drag (\S+) (.*)/);
    const items = agent.all('listitem');
    const from = items.findIndex((item) => item.name === name);
    const step = Object.entries({ up: -3, down: 3, left: -1, right: 1 }).find(([word]) => where.startsWith(word))?.[1];
    /** @type {(first: string, last: string) => number} */
    const third = (first, last) => (where.includes(first) ? 0 : where.includes(last) ? 2 : 1);
    await agent.drag(items[from], items[step ? from + step : third('top', 'bottom') * 3 + third('left', 'right')]);
  },
  async 'drag-sort-numbers'(agent) {
    for (const [place, item] of agent.all('listitem').sort((a, b) => Number(a.name) - Number(b.name)).entries()) {
      await agent.look();
      const occupant = agent.all('listitem')[place];
      if (occupant.ref !== item.ref) await agent.drag(item, occupant);
    }
    await agent.submit();
  },
  async 'form-sequence'(agent) {
    const [number, box] = agent.asked(/Select (\S+) .* the (\d)/).map(Number);
    await slide(agent, agent.hinted('ui-slider-handle')[0], number);
    await agent.click(agent.all('checkbox')[box - 1]);
    await agent.submit();
  },
  async 'form-sequence-3'(agent) {
    await agent.call('select', { ref: agent.all('clickable')[0].ref, values: agent.asked(/Choose (.*) from/) });
    await agent.click(`button "${agent.quoted[0]}"`);
  },
  async 'text-editor'(agent) {
    const [editor] = agent.all('textbox');
    const [word, style] = agent.asked(/(?:the text (\S+)|everything) the (?:style|color) (\w+)/);
    await agent.press(word ? 'Control+Home' : 'Control+a', editor);
    if (word) {
      const keys = [...Array(editor.value.indexOf(word)).fill('ArrowRight'), ...Array(word.length).fill('Shift+ArrowRight')];
      await agent.call('batch', { steps: keys.map((key) => ({ name: 'press_key', input: { key } })) });
    }
    const button = agent.all('button').find((line) => line.hint.includes(style.slice(0, 4)));
    await agent.click(button ?? nearestSwatch(linesOf(await agent.click(agent.all('clickable')[0])), style));
    await agent.submit();
  },
  async 'use-autocomplete'(agent) {
    const [start, end = ''] = agent.quoted;
    await pickSuggestion(agent, agent.all('textbox')[0], start, (name) => name.startsWith(start) && name.endsWith(end));
    await agent.submit();
  },
  async 'use-slider'(agent) {
    await slide(agent, agent.hinted('ui-slider-handle')[0], Number(agent.asked(/Select (\S+)/)[0]));
    await agent.submit();
  },
  async 'use-spinner'(agent) {
    const wanted = Number(agent.asked(/Select (\S+)/)[0]);
    for (let step = 0; step < Math.abs(wanted); step++) await agent.press(wanted < 0 ? 'ArrowDown' : 'ArrowUp', agent.all('spinbutton')[0]);
    await agent.submit();
  },
};
