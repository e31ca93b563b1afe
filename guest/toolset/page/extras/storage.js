// Reads and changes web storage.

/** @type {import("../api.js").Methods["storage"]} */
export function useStorage({ store, origin, set = [], remove }) {
  if (origin !== location.origin) throw new Error("The page is no longer on that origin");
  const storage = window[store];
  for (const [key, value] of set) storage.setItem(key, value);
  if (remove !== undefined) storage.removeItem(remove);
  return Array.from({ length: storage.length }, (_, nth) => storage.key(nth) ?? "").sort().map((key) => [key, storage.getItem(key) ?? ""]);
}
