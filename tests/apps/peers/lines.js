// Finds a job's targets among the lines of a peer's snapshot.

const REF = /\bref=(\w+)|^uid=(\S+)/;

/** Some peers keep an icon's glyph in a name, and one gives text without quotes. */
const evened = (line) =>
  line
    .trim()
    .replace(/\p{Co}/gu, '')
    .replace(/"\s*(.*?)\s*"/, '"$1"')
    .replace(/(^- text|\]): (.*)/, '$1 "$2"');

/** The peers differ in a line's prefix, and some give a name in the capitals that CSS draws. */
const bare = (line) => line.replace(/^(- '?|uid=\S+ )/, '').toLowerCase();

/** The refs of a target as `harness/reader.js` has it. `skip` passes over so many matches after `after`. */
function refsIn(lines, { line, after, skip = 0 }) {
  const from = after ? lines.findIndex((each) => each.toLowerCase().includes(after.toLowerCase())) : 0;
  if (from < 0) return [];
  const start = line.toLowerCase() + (line.includes(' ') ? '' : ' ');
  const matches = lines.slice(from).filter((each) => `${bare(each)} `.startsWith(start));
  const refs = [...new Set(matches.flatMap((each) => REF.exec(each)?.slice(1).find(Boolean) ?? []))];
  return after ? refs.slice(skip, skip + 1) : refs;
}

/**
 * A target is a list of the ways in which the peers show it. Returns for each the way that fits, with its `ref`,
 * or nothing if the page lacks any.
 */
export function locate(page, targets) {
  const lines = page.split('\n').map(evened);
  const fit = (way) => {
    const refs = refsIn(lines, way);
    return refs.length === 1 && { ...way, ref: refs[0] };
  };
  const found = targets.map((ways) => ways.map(fit).find(Boolean));
  return found.every(Boolean) ? found : undefined;
}

/** Whether a snapshot shows this text, which it may have split over several lines. */
export function showsText(page, text) {
  const squeezed = (words) => words.replace(/\s/g, '');
  const names = page.split('\n').map((line) => /"(.*?)"(?: |$)/.exec(line)?.[1] ?? '');
  return page.includes(text) || squeezed(names.join('')).includes(squeezed(text));
}
