// Saves and restores all that an origin stores: web storage and IndexedDB, in the form of Playwright's `storageState`.

/** @typedef {{ name: string, value: string }} Item */
/** @typedef {{ name: string, keyPath?: string, keyPathArray?: string[] }} Keyed */
/** @typedef {Keyed & { autoIncrement: boolean, indexes: (Keyed & IDBIndexParameters)[], records: Record<string, any>[] }} Store */
/** @typedef {{ name: string, version: number, stores: Store[] }} Database */
/** @typedef {{ origin: string, localStorage: Item[], sessionStorage: Item[], indexedDB?: Database[] }} Origin */

/** @type {Record<string, any>} */
const TYPED_ARRAYS = {
  i8: Int8Array, ui8: Uint8Array, ui8c: Uint8ClampedArray, i16: Int16Array, ui16: Uint16Array, i32: Int32Array,
  ui32: Uint32Array, f32: Float32Array, f64: Float64Array, bi64: BigInt64Array, bui64: BigUint64Array,
};

/** @type {(bytes: Uint8Array) => string} */
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
/** @type {(text: string) => ArrayBuffer} */
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer;

/** Throws for what has no such form, as a file or a key that cannot be exported. @type {(value: any, seen?: object[]) => any} */
function encode(value, seen = []) {
  if (Object.is(value, -0)) return { v: "-0" };
  if (value === null || value === undefined || (typeof value === "number" && !isFinite(value))) return { v: String(value) };
  if (typeof value === "bigint") return { bi: String(value) };
  if (typeof value !== "object") return value;
  if (value instanceof Date) return { d: value.toJSON() };
  if (value instanceof RegExp) return { r: { p: value.source, f: value.flags } };
  if (value instanceof ArrayBuffer) return { ab: { b: toBase64(new Uint8Array(value)) } };
  const kind = Object.keys(TYPED_ARRAYS).find((each) => value instanceof TYPED_ARRAYS[each]);
  if (kind) return { ta: { b: toBase64(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)), k: kind } };
  if (seen.includes(value)) return { ref: seen.indexOf(value) + 1 };
  seen.push(value);
  /** @param {Iterable<unknown>} items */
  const all = (items) => Array.from(items, (item) => encode(item, seen));
  if (Array.isArray(value)) return ["a", ...all(value)];
  if (value instanceof Set) return ["s", ...all(value)];
  if (value instanceof Map) return ["m", ...all([...value].flat())];
  if (Object.getPrototypeOf(value) === Object.prototype) return ["o", ...all(Object.entries(value).flat())];
  throw new Error(value.constructor.name);
}

/** @type {(value: any, made?: unknown[]) => any} */
function decode(value, made = []) {
  if (typeof value !== "object" || value === null) return value;
  // Earlier versions of Playwright write lists and objects in this way.
  if (value.a || value.o) value = value.a ? ["a", ...value.a] : ["o", ...value.o.flatMap((/** @type {any} */ { k, v }) => [k, v])];
  if (Array.isArray(value)) {
    const [tag, ...written] = value;
    const whole = /** @type {any} */ (tag === "a" ? [] : tag === "s" ? new Set() : tag === "m" ? new Map() : {});
    made.push(whole);
    const items = written.map((item) => decode(item, made));
    items.forEach((item, nth) => {
      if (tag === "a") whole.push(item);
      else if (tag === "s") whole.add(item);
      else if (nth % 2 && tag === "m") whole.set(items[nth - 1], item);
      else if (nth % 2) Object.defineProperty(whole, items[nth - 1], { value: item, enumerable: true });
    });
    return whole;
  }
  if (value.ref) return made[value.ref - 1];
  if (value.v) return value.v === "null" ? null : value.v === "undefined" ? undefined : Number(value.v);
  if (value.bi) return BigInt(value.bi);
  if ("d" in value) return new Date(value.d ?? NaN);
  if (value.r) return new RegExp(value.r.p, value.r.f);
  if (value.ab) return fromBase64(value.ab.b);
  if (value.ta) return new TYPED_ARRAYS[value.ta.k](fromBase64(value.ta.b));
  throw new Error("it holds a value of an unknown kind");
}

/** A record's member `name`, in plain JSON where that loses nothing. @type {(name: string, value: unknown) => object} */
function member(name, value) {
  const encoded = encode(value);
  try {
    if (JSON.stringify(encode(JSON.parse(JSON.stringify(value)))) === JSON.stringify(encoded)) return { [name]: value };
  } catch {
    // It has a circle or a BigInt, or is undefined.
  }
  return { [`${name}Encoded`]: encoded };
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    request.addEventListener("blocked", () => reject(new Error("an open page is using it")));
  });

/** @type {(holder: IDBObjectStore | IDBIndex) => Keyed} */
const keyed = ({ name, keyPath }) => (Array.isArray(keyPath) ? { name, keyPathArray: keyPath } : { name, keyPath: keyPath ?? undefined });

/** @type {(name: string, skipped: Set<string>) => Promise<Database>} */
async function saveDatabase(name, skipped) {
  const database = await resultOf(indexedDB.open(name));
  const saveStore = async (/** @type {string} */ storeName) => {
    const store = database.transaction(storeName).objectStore(storeName);
    const indexes = Array.from(store.indexNames, (each) => store.index(each)).map((index) => ({ ...keyed(index), multiEntry: index.multiEntry, unique: index.unique }));
    const [keys, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    const records = values.flatMap((value, nth) => {
      try {
        return { ...(store.keyPath === null && member("key", keys[nth])), ...member("value", value) };
      } catch (error) {
        skipped.add(`records of the database ${name} that hold a ${/** @type {Error} */ (error).message}`);
        return [];
      }
    });
    return { ...keyed(store), autoIncrement: store.autoIncrement, indexes, records };
  };
  const stores = await Promise.all(Array.from(database.objectStoreNames, saveStore)).finally(() => database.close());
  return { name, version: database.version, stores };
}

/** Records join those that are there, so that a page which has the database open can go on. @param {Database} saved */
async function restoreDatabase({ name, version, stores }) {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const each of stores.filter((store) => !opening.result.objectStoreNames.contains(store.name))) {
      const store = opening.result.createObjectStore(each.name, { keyPath: each.keyPathArray ?? each.keyPath, autoIncrement: each.autoIncrement });
      for (const index of each.indexes) store.createIndex(index.name, index.keyPathArray ?? index.keyPath ?? "", index);
    }
  };
  const database = await resultOf(opening);
  try {
    for (const { name: storeName, records } of stores) {
      const transaction = database.transaction(storeName, "readwrite");
      for (const { key, keyEncoded, value, valueEncoded } of records) {
        transaction.objectStore(storeName).put(value === undefined ? decode(valueEncoded) : value, key ?? decode(keyEncoded));
      }
      await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
    }
  } finally {
    database.close();
  }
}

/** @type {(storage: Storage) => Item[]} */
const itemsOf = (storage) =>
  Array.from({ length: storage.length }, (_, nth) => storage.key(nth) ?? "").sort().map((name) => ({ name, value: storage.getItem(name) ?? "" }));

/** @type {(skipped: Set<string>) => Promise<Origin>} */
async function save(skipped) {
  const databases = await Promise.all((await indexedDB.databases()).map(({ name = "" }) => saveDatabase(name, skipped)));
  return { origin: location.origin, localStorage: itemsOf(localStorage), sessionStorage: itemsOf(sessionStorage), indexedDB: databases };
}

/** @type {(saved: Origin, skipped: Set<string>) => Promise<string[]>} */
async function restore(saved, skipped) {
  /** @type {string[]} */
  const restored = [];
  /** @type {(entry: string, store: () => unknown) => Promise<unknown>} */
  const attempt = (entry, store) => Promise.resolve().then(store).then(() => restored.push(entry), (error) => skipped.add(`${entry} (${error?.message})`));
  for (const kind of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    for (const { name, value } of saved[kind]) await attempt(`${kind}:${name}`, () => window[kind].setItem(name, value));
  }
  for (const database of saved.indexedDB ?? []) await attempt(`indexedDB:${database.name}`, () => restoreDatabase(database));
  return restored;
}

/**
 * Saves, or restores `given`. A reply that begins with `saved` holds credentials.
 * @type {(origin: string, given: string | null, leaves: boolean) => Promise<string>}
 */
export async function useStores(origin, given, leaves) {
  if (origin !== location.origin) throw new Error("The page is no longer on that origin");
  /** @type {Set<string>} */
  const skipped = new Set();
  const reply = given ? { restored: await restore(JSON.parse(given), skipped) } : { saved: await save(skipped) };
  if (leaves) setTimeout(() => location.replace("about:blank"));
  // Rust's parser refuses half a surrogate pair.
  return JSON.stringify({ ...reply, skipped: [...skipped] }, (_, value) => (typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value));
}
