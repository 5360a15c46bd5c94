/** Reading JSON Schema, and learning from a game's example what its fields usually hold. */

/** @typedef {Record<string, any>} Schema */

/**
 * With references followed, and without the null that stands for leaving a field out.
 * @param {Schema} schema
 * @param {Record<string, Schema>} definitions
 * @returns {Schema}
 */
export function resolved(schema, definitions) {
  const { $ref, anyOf, ...own } = schema;
  const inner = $ref
    ? definitions[$ref.split("/").pop()]
    : anyOf?.find((/** @type {Schema} */ each) => each.type !== "null");
  if (inner) return { ...resolved(inner, definitions), ...own };
  const deeper = (/** @type {Schema} */ each) => resolved(each, definitions);
  if (own.items) own.items = deeper(own.items);
  if (own.prefixItems) own.prefixItems = own.prefixItems.map(deeper);
  if (own.properties) {
    own.properties = Object.fromEntries(
      Object.entries(own.properties).map(([key, each]) => [key, deeper(each)]),
    );
  }
  return own;
}

/** @param {unknown} value */
export const isTable = (value) => value?.constructor === Object;

/**
 * Which kind of editor a field gets.
 * @param {Schema} schema
 */
export function kindOf(schema) {
  if (schema.enum) return "choice";
  if (schema.type === "boolean") return "flag";
  if (schema.type === "object") return schema.properties ? "table" : "ratings";
  if (schema.type !== "array") return "line";
  if (schema.prefixItems) return "tuple";
  if (schema.items?.enum) return "choices";
  return schema.items?.type === "object" ? "list" : "line";
}

/**
 * What the samples of a table hold under one key.
 * @param {any[]} samples
 * @param {string} key
 */
export const samplesOf = (samples, key) =>
  samples.flatMap((each) => (isTable(each) && key in each ? [each[key]] : []));

/**
 * Whether enough of the samples have this key for it to be shown unasked.
 * @param {any[]} samples
 * @param {string} key
 */
export const isUsual = (samples, key) =>
  samplesOf(samples, key).length * 2 >= Math.max(1, samples.length);

/**
 * What stands between the items of a list in one line: a comma, unless an item has one.
 * @param {unknown} value
 */
export const separatorFor = (value) =>
  Array.isArray(value) && value.some((each) => String(each).includes(",")) ? ";" : ",";

/**
 * A value as one line of text.
 * @param {Schema} schema
 * @param {unknown} value
 */
export function written(schema, value) {
  if (schema.type === "array" && Array.isArray(value)) return value.join(`${separatorFor(value)} `);
  return typeof value === "string" ? value : (JSON.stringify(value ?? undefined) ?? "");
}

/**
 * What `written` would write. Text that is no number stays text, for the server to explain.
 * @param {Schema} schema
 * @param {string} line
 * @param {string} separator
 */
export function read(schema, line, separator) {
  const text = line.trim();
  if (!text) return undefined;
  if (schema.type === "string") return text;
  if (schema.type === "array")
    return text
      .split(separator)
      .map((each) => each.trim())
      .filter(Boolean);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
