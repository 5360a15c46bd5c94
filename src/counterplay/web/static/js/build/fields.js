/** Editors for single values. */

import { checkbox, input, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { titled } from "../lib/format.js";
import { isTable, read, separatorFor, written } from "./schema.js";

/**
 * One place in an encounter.
 * @typedef {object} Slot
 * @property {string} label
 * @property {import("./schema.js").Schema} schema
 * @property {any} value
 * @property {any[]} samples What the game's example has in such places.
 * @property {boolean} required
 * @property {(value: any) => void} set With undefined, it is left out.
 */

let lists = 0;

/**
 * A default is left out of the file.
 * @param {Slot["schema"]} schema
 * @param {unknown} value
 */
const unlessDefault = (schema, value) => (value === schema.default ? undefined : value);

/** @param {Slot} slot */
export function line({ label, schema, value, samples, required, set }) {
  const numeric = ["integer", "number"].includes(schema.type) && typeof value !== "string";
  const hints = numeric
    ? []
    : [...new Set(samples.filter((each) => !isTable(each)).map((each) => written(schema, each)))];
  const usual = isTable(schema.default) ? "" : written(schema, schema.default);
  const box = input({
    "aria-label": label,
    value: written(schema, value),
    placeholder: usual || (hints.length ? `e.g. ${hints[0]}` : ""),
    required,
    ...(numeric && {
      type: "number",
      min: schema.minimum,
      max: schema.maximum,
      step: schema.type === "number" ? "any" : 1,
    }),
    oninput: () => set(typed()),
  });
  function typed() {
    // The browser hides text that is no number. Leaving the field out would hide the mistake too.
    if (box.validity.badInput) return "not a number";
    return numeric && box.value ? box.valueAsNumber : read(schema, box.value, separatorFor(value));
  }
  return [box, suggestions(box, hints)];
}

/**
 * @param {HTMLInputElement} box
 * @param {string[]} hints
 */
export function suggestions(box, hints) {
  if (!hints.length) return null;
  const id = `hints-${(lists += 1)}`;
  box.setAttribute("list", id);
  return h(
    "datalist",
    { id },
    hints.map((value) => h("option", { value })),
  );
}

/** @param {Slot} slot */
export function choice({ label, schema, value, required, set }) {
  const usual = schema.default ?? undefined;
  // A file may spell a value in a way that the list does not.
  const values = [
    ...new Set([...(usual === undefined ? [undefined] : []), ...schema.enum, value ?? usual]),
  ];
  const options = values.map((each, place) => [String(place), String(each ?? "—")]);
  const menu = select(options, String(values.indexOf(value ?? usual)), {
    "aria-label": label,
    required,
    onchange: () => set(unlessDefault(schema, values[menu.selectedIndex])),
  });
  return menu;
}

/** @param {Slot} slot */
export function flag({ label, schema, value, set }) {
  return checkbox(label, value ?? schema.default ?? false, (on) => set(unlessDefault(schema, on)));
}

/**
 * They are kept in the order in which they were ticked, since the first may be the default.
 * @param {Slot} slot
 */
export function choices({ schema, value, set }) {
  let chosen = [value ?? schema.default ?? []].flat();
  const boxes = [...new Set([...schema.items.enum, ...chosen])].map((each) =>
    checkbox(titled(each), chosen.includes(each), (on) => {
      chosen = on ? [...chosen, each] : chosen.filter((other) => other !== each);
      set(chosen.length || schema.default?.length ? chosen : undefined);
    }),
  );
  return h("div.row", boxes);
}

/** @param {Slot} slot */
export function tuple({ label, schema, value, set }) {
  const items = Array.isArray(value) ? [...value] : [];
  const parts = schema.prefixItems.map(
    (/** @type {Slot["schema"]} */ part, /** @type {number} */ place) =>
      (part.enum ? choice : line)({
        label: `${label} ${place + 1}`,
        schema: part,
        value: items[place],
        samples: [],
        required: false,
        set: (item) => {
          items[place] = item;
          set(items.some((each) => each !== undefined) ? items : undefined);
        },
      }),
  );
  return h("div.tuple", parts);
}
