// Runs in the page, and lists the members of logged objects. It reads descriptors, so no getter runs but an error's `stack`.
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
  const own = (object, key) => Object.getOwnPropertyDescriptor(object, key)?.value;
  /** An error's further members, and the errors behind it. */
  const sequel = (error, path) => {
    const shown = members(error, path).shown.filter(([key]) => !["stack", "message", "name", "cause"].includes(key));
    let lines = shown.length > 0 ? `\nWith: {${shown.map((member) => member.join(": ")).join(", ")}}` : "";
    const gathered = own(error, "errors");
    const causes = [own(error, "cause"), ...(Array.isArray(gathered) ? gathered.slice(0, MOST_DEPTH) : [])];
    for (const cause of causes.filter((each) => each !== undefined && --room >= 0)) {
      const goesOn = cause instanceof Error && cause !== error && !path.includes(cause) && path.length < MOST_DEPTH;
      lines += `\nCaused by: ${goesOn ? stackOf(cause) + sequel(cause, [...path, error]) : text(cause, [...path, error])}`;
    }
    return lines;
  };
  /** `stack` is a getter of the engine's own. A long one would leave no room for the next cause. */
  const stackOf = (error) => (typeof error.stack === "string" ? error.stack.split("\n", 6).join("\n") : String(error));
  return objects.map((object) => (object instanceof Error ? { shown: [], overflow: false, sequel: sequel(object, []) } : members(object, [])));
}
