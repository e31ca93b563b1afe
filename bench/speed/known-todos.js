// The list of to-dos that a reader of a tool's answers would now believe in.

export const TITLES = ['Buy milk', 'Walk the dog', 'Water the plants'];
const TICKED = /\bchecked(?!=false)/;
const DIFF_MARK = /^[-+~@] /;
const BOX = /\bcheckbox\b/;

/** Each title with the line of its box, which every tool puts before it. @type {(lines: string[]) => Map<string, string>} */
function boxesIn(lines) {
  const boxes = new Map();
  let box;
  for (const line of lines) {
    if (BOX.test(line)) box = line;
    const title = TITLES.find((each) => line.includes(each));
    if (!title || !box) continue;
    boxes.set(title, box);
    box = undefined;
  }
  return boxes;
}

/** @type {(line: string) => string | undefined} */
const refIn = (line) => /\[e\d+\]/.exec(line)?.[0];

/** A diff names a changed or removed box by its ref alone. @type {(answers: string[]) => Map<string, string>} */
function boxesAfterDiffs(answers) {
  let boxes = new Map();
  for (const lines of answers.map((answer) => answer.split('\n'))) {
    if (!lines.some((line) => DIFF_MARK.test(line)) && lines.some((line) => line.startsWith('Page "'))) {
      boxes = boxesIn(lines);
      continue;
    }
    for (const [title, box] of boxes) {
      const change = lines.find((line) => /^[-~] /.test(line) && refIn(line) === refIn(box));
      if (change?.startsWith('-')) boxes.delete(title);
      else if (change) boxes.set(title, change);
    }
    for (const [title, box] of boxesIn(lines.filter((line) => line.startsWith('+')))) boxes.set(title, box);
    // A box that the page has replaced stands under a line that names its to-do.
    for (const title of TITLES) {
      const next = lines.find((_, at) => lines[at - 1] === `@ listitem with "${title}"`);
      if (next?.startsWith('+ checkbox')) boxes.set(title, next);
    }
  }
  return boxes;
}

/** Whether each title is ticked. @type {(driver: import('./driver.js').Driver) => Record<string, boolean>} */
export function knownTodos({ read, showsChanges, lastPage }) {
  const boxes = showsChanges ? boxesAfterDiffs(read) : boxesIn((lastPage?.() ?? read.at(-1) ?? '').split('\n'));
  return Object.fromEntries(Array.from(boxes, ([title, box]) => [title, TICKED.test(box)]));
}
