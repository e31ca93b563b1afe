// Tidies text from the page. It knows nothing of the DOM.

/**
 * Collapses white space, and drops icon fonts' private characters, which mean nothing to a reader.
 * @param {string} text
 */
export function collapse(text) {
  if (!/[^ -~]| {2}/.test(text)) return text.trim();
  return text
    .replace(/[\ue000-\uf8ff\u200b\u00ad]/g, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}

/**
 * A run of digits is left out rather than cut, since most of a card number would not be known for one.
 * @type {(text: string, limit: number) => string}
 */
export function clip(text, limit) {
  if (text.length <= limit) return text;
  const cutsNumber = /^[\s-]?\d/.test(text.slice(limit, limit + 2));
  return `${cutsNumber ? text.slice(0, limit).replace(/\d[\d\s-]{7,36}$/, "") : text.slice(0, limit)}…`;
}

/** @type {(text: string | null) => string[]} */
export const wordsIn = (text) => text?.match(/\S+/g) ?? [];

/** @type {(words: string) => Set<string>} */
export const setOfWords = (words) => new Set(words.split(" "));
