// Runs in the page, and lists the members of logged objects. It reads descriptors, so no getter runs.
/* exported membersOf */
function membersOf(...objects) {
  const MOST_DEPTH = 5;
  const MOST_ITEMS = 50;
  let room = 400;
  const members = (object, path) => {
    const keys = Object.keys(object);
    const shown = [];
    for (const key of keys.slice(0, MOST_ITEMS)) {
      if (--room < 0) break;
      const property = Object.getOwnPropertyDescriptor(object, key);
      shown.push([key, "value" in property ? text(property.value, [...path, object]) : "(getter)"]);
    }
    return { shown, overflow: shown.length < keys.length };
  };
  const text = (value, path) => {
    if (typeof value === "function") return "(function)";
    if (typeof value !== "object" || value === null) return String(value);
    if (path.includes(value)) return "(circular)";
    if (path.length >= MOST_DEPTH) return "…";
    const inner = (each) => (--room < 0 ? "…" : text(each, [...path, value]));
    const first = (items, write) => [...items.slice(0, MOST_ITEMS).map(write), ...(items.length > MOST_ITEMS ? ["…"] : [])].join(", ");
    if (value instanceof Date) return Date.prototype.toJSON.call(value);
    if (value instanceof Error) return `Error: ${Object.getOwnPropertyDescriptor(value, "message")?.value ?? ""}`;
    if (value instanceof Set) return `Set {${first([...Set.prototype.values.call(value)], inner)}}`;
    if (value instanceof Map) return `Map {${first([...Map.prototype.entries.call(value)], (entry) => entry.map(inner).join(": "))}}`;
    if (value instanceof EventTarget) return "(node)";
    const { shown, overflow } = members(value, path);
    const isArray = Array.isArray(value);
    const items = [...shown.map(([key, item]) => (isArray ? item : `${key}: ${item}`)), ...(overflow ? ["…"] : [])].join(", ");
    return isArray ? `[${items}]` : `{${items}}`;
  };
  return objects.map((object) => members(object, []));
}
