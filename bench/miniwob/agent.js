// All that a solver has: tool calls, and their answers parsed as a model would read them.

/**
 * One line of a snapshot. `rest` is what follows the ref: states, value and hint.
 * @typedef {{ depth: number, role: string, name: string, ref: string, rest: string, value: string, hint: string }} Line
 * @typedef {Record<string, (agent: Agent) => Promise<unknown>>} Solvers
 */

const QUOTED = '"(?:[^"\\\\]|\\\\.)*"';
const LINE = new RegExp(`^(?:[+~] )?( *)([a-z]+)(?: (${QUOTED}))?(?: \\[(e\\d+)\\])?(.*)$`);

/** @type {(quoted?: string) => string} */
const unquote = (quoted = '""') => JSON.parse(quoted);

/**
 * The lines of a snapshot, or the new and changed lines of a diff.
 * @type {(text: string) => Line[]}
 */
export function linesOf(text) {
  return text.split('\n').flatMap((line) => {
    const [, indent, role, name, ref = '', rest] = LINE.exec(line) ?? [];
    if (!role) return [];
    const [value, hint] = ['value', 'hint'].map((key) => unquote(new RegExp(` ${key}=(${QUOTED})`).exec(rest)?.[1]));
    return { depth: indent.length / 2, role, name: unquote(name), ref, rest, value, hint };
  });
}

export class Agent {
  /** @type {Line[]} */
  lines = [];
  /** @type {string[]} */
  transcript = [];
  instruction = '';

  /** @param {{ call: (name: string, input: object) => Promise<{ text: string, outcome: { status: string } }> }} session */
  constructor(session) {
    this.session = session;
  }

  /** @type {(tool: string, input?: object) => Promise<string>} */
  async call(tool, input = {}) {
    const { text, outcome } = await this.session.call(`browser_${tool}`, input);
    this.transcript.push(`> ${tool} ${JSON.stringify(input)}`, text);
    if (outcome.status !== 'ok') throw new Error(text);
    return text;
  }

  /** @param {string} url */
  async start(url) {
    await this.call('navigate', { url });
    await this.click('START');
    this.instruction = (await this.look())[0].name;
  }

  /** Reads the page again, leaving out the score board. */
  async look() {
    const lines = linesOf(await this.call('snapshot'));
    this.lines = lines.filter((line) => !/^(Last reward|Last 10|Time left|Episodes done)/.test(line.name));
    return this.lines;
  }

  /**
   * The groups of a pattern in the instruction.
   * @param {RegExp} pattern
   */
  asked(pattern) {
    const found = pattern.exec(this.instruction);
    if (!found) throw new Error(`Unexpected instruction: ${this.instruction}`);
    return found.slice(1);
  }

  /** The instruction's quoted parts. */
  get quoted() {
    return [...this.instruction.matchAll(/"([^"]*)"/g)].map((found) => found[1]);
  }

  /** @type {(role: string, name?: string) => Line[]} */
  all = (role, name) => this.lines.slice(1).filter((line) => line.role === role && (name ?? line.name) === line.name);

  /** @type {(hint: string) => Line[]} */
  hinted = (hint) => this.lines.filter((line) => line.hint.split(' ').includes(hint));

  /** @type {(line: Line) => Line[]} */
  after = (line) => this.lines.slice(this.lines.indexOf(line) + 1);

  /** @type {(target: Line | string) => Promise<string>} */
  click = (target) => this.call('click', { ref: refOf(target) });

  /** @type {(target: Line | string, text: string | number) => Promise<string>} */
  type = (target, text) => this.call('type', { ref: refOf(target), text: String(text), clear: true });

  /** @type {(key: string, target?: Line) => Promise<string>} */
  press = (key, target) => this.call('press_key', { key, ref: target?.ref });

  /** @type {(from: Line, to: Line) => Promise<string>} */
  drag = (from, to) => this.call('drag', { ref: from.ref, to_ref: to.ref });

  /** @type {(targets: Line[], values: string[]) => Promise<string>} */
  fill = (targets, values) => this.call('fill_form', { fields: targets.map(({ ref }, nth) => ({ ref, value: values[nth] })) });

  submit = () => this.click('button "Submit"');

  /**
   * Types into the last text field, and submits.
   * @param {string | number} text
   */
  async answer(text) {
    await this.type(this.all('textbox').slice(-1)[0], text);
    await this.submit();
  }
}

/** @type {(target: Line | string) => string} */
const refOf = (target) => (typeof target === 'string' ? target : target.ref);
