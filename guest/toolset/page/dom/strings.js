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

/** @type {(text: string, limit: number) => string} */
export const clip = (text, limit) => (text.length > limit ? `${text.slice(0, limit)}…` : text);

/** @type {(text: string | null) => string[]} */
export const wordsIn = (text) => text?.match(/\S+/g) ?? [];

/** @type {(words: string) => Set<string>} */
export const setOfWords = (words) => new Set(words.split(" "));
