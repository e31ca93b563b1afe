// Plays a job's steps through a peer, with the methods of `harness/reader.js`. It looks at the page only when a step needs it.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { locate, showsText } from './lines.js';
import { revealed } from './secrets.js';

const LOOKING_MS = 20_000;
const AIMED = ['click', 'type', 'select', 'upload'];
const kindOf = (line) => /^(checkbox|combobox)/.exec(line)?.[1] ?? 'textbox';

/** A job's steps as `{ method, targets }`, found by playing it without a browser. */
export async function stepsOf(play) {
  const steps = [];
  const note = (method, targetsOf) => [method, async (first) => void steps.push({ method, targets: targetsOf(first) })];
  const methods = [...AIMED.map((method) => note(method, (target) => [target])), note('fill', (pairs) => pairs.map(([target]) => target))];
  const ignore = async () => {};
  await play({ ...Object.fromEntries(methods), open: ignore, read: ignore, deleting: (inner) => inner() });
  return steps;
}

/**
 * `aliases` says how the peers show a target that Tabwarden names in its own way. `steps` is what `stepsOf` gave.
 * Calls that a model with foresight would save are marked: `stale` for an old ref, `early` for a look that had to be repeated,
 * and `within` for a look that the action before it could have included.
 */
export function peerReader(peer, site, { aliases, steps }) {
  const waysOf = (target) => [aliases[target.after ? `${target.line} after ${target.after}` : target] ?? target].flat().map((way) => (typeof way === 'string' ? { line: way } : way));
  const coming = [...steps];
  let lastPage = '';

  /** Looks until a look gives a result. */
  async function lookUntil(look, what) {
    const [action, deadline] = [peer.calls.findLast(({ stale }) => !stale), performance.now() + LOOKING_MS];
    while (performance.now() < deadline) {
      // A look fails if the page is replaced under it.
      const result = await look().catch(() => undefined);
      Object.assign(peer.calls.at(-1), result ? { within: peer.canLookWithin?.(action) } : { early: true });
      if (result) return result;
    }
    throw new Error(`no look showed ${what}`);
  }

  function lookForRefs(targets) {
    // One look serves a whole form, up to the click that ends it.
    const form = coming.slice(0, coming.findIndex(({ method }) => method === 'click') + 1 || 1).flatMap((step) => step.targets.map(waysOf));
    return lookUntil(async () => locate((lastPage = await peer.look(form)), targets), JSON.stringify(targets));
  }

  async function worksWith(act, found) {
    const from = peer.calls.length;
    const works = await act(found).then(() => true, () => false);
    if (!works) for (const call of peer.calls.slice(from)) call.stale = true;
    return works;
  }

  async function aim(wanted, act) {
    const targets = wanted.map(waysOf);
    const known = !targets[0][0].needsLook && locate(lastPage, targets);
    if (known && (await worksWith(act, known))) return;
    // Tabwarden's reader too aims by name at a link that an earlier page showed.
    const [, link] = (known && !known[0].after && /^link "(.*)"$/.exec(known[0].line)) || [];
    if (link && peer.refOfLink && (await worksWith(act, [{ ref: peer.refOfLink(link) }]))) return;
    await act(await lookForRefs(targets));
  }

  const step = (play) => (...args) => play(...args).finally(() => coming.shift());
  function fill(pairs) {
    const fieldOf = ({ line, ref, kind = kindOf(line) }, at) => ({ ref, kind, value: revealed(pairs[at][1]) });
    return aim(pairs.map(([target]) => target), (found) => peer.fill(found.map(fieldOf)));
  }

  return {
    async open(path) {
      await peer.open(site.url(path));
      lastPage = '';
    },
    click: step((target) => aim([target], ([{ ref }]) => peer.click(ref))),
    fill: step(fill),
    select: step((target, value) => fill([[target, value]])),
    // Tabwarden presses Enter for a line break at the end of the text.
    type: step((target, text, { submit } = {}) => aim([target], ([{ ref }]) => peer.type(ref, revealed(text).replace(/\n$/, ''), submit || text.endsWith('\n')))),
    upload: step((target, name, content) => {
      writeFileSync(join(peer.folder, name), content);
      return aim([target], ([{ ref }]) => peer.upload(ref, join(peer.folder, name)));
    }),
    deleting: (play) => play(),
    read: (text) => lookUntil(async () => (peer.lookForText ? peer.lookForText(text) : showsText((lastPage = await peer.look([])), text)), `"${text}"`),
  };
}
