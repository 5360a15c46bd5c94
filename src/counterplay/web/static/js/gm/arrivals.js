/** Rulings that bring a fighter in, take one out, or put one somewhere else. */

import { get } from "../lib/api.js";
import { button, form, input } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { distance } from "../map/camera.js";

/** @import { Label } from "openapi" */
/** @import { Data, Fighter, Point, View } from "../types.js" */
/** @import { GmConnection } from "./connection.js" */

/**
 * @param {GmConnection} fight
 * @param {Fighter | undefined} who
 * @param {string[]} reserves
 */
export function arrivals(fight, who, reserves) {
  const bringIn = reserves.map((name) =>
    button(`Bring in ${name}`, () => fight.rule({ kind: "bring_in", who: name })),
  );
  if (!who) return h("div.row", bringIn);
  const name = input({
    required: true,
    "aria-label": "The newcomer's name",
    value: unusedName(fight.view, who.name),
  });
  const [x, y] = ["x", "y"].map((axis, n) =>
    input({ type: "number", step: "any", required: true, value: who.at?.[n], "aria-label": axis }),
  );
  const place = () =>
    fight.rule({ kind: "place", who: who.name, x: x.valueAsNumber, y: y.valueAsNumber });
  const copy = () => fight.rule({ kind: "add_like", model: who.name, name: name.value });
  return [
    who.at && form("row", place, x, y, h("button.button", { "data-focus": "place" }, "Put there")),
    form("row", copy, name, h("button.button", { "data-focus": "copy" }, "Add as a fresh copy")),
    h(
      "div.row",
      bringIn,
      button("Add someone else…", () => offerOthers(fight, who)),
      who.on_the_field &&
        button(`Remove ${who.name}`, () => fight.rule({ kind: "remove", who: who.name })),
    ),
  ];
}

/**
 * Anyone from the saved encounters or the game's example, to join a fighter's side and stand by it.
 * @param {GmConnection} fight
 * @param {Fighter} beside
 */
async function offerOthers(fight, beside) {
  const { ruleset, fighters } = fight.view;
  /** @type {Label[]} */
  const labels = await get("/encounters");
  const saved = labels
    .filter((each) => each.ruleset === ruleset)
    .map((each) => get(`/encounters/${each.id}`));
  /** @type {Data[]} */
  const encounters = await Promise.all([
    ...saved,
    get(`/games/${ruleset}`).then((game) => game.example),
  ]);

  /** @param {Data} model */
  async function add({ at, ...model }) {
    const taken = fighters.some((each) => each.name === model.name);
    const name = taken ? unusedName(fight.view, model.name) : model.name;
    const place = beside.at && { at: freeSpot(fight.view, beside.at) };
    const fighter = {
      ...model,
      ...place,
      name,
      count: 1,
      side: beside.side,
      player: beside.player,
    };
    await fight.rule({ kind: "add", fighter });
    dialog.close();
  }

  const dialog = openDialog(
    `Who joins ${beside.name}?`,
    encounters.map((encounter) => [
      h("h3", encounter.name),
      h(
        "div.row",
        encounter.fighters.map((/** @type {Data} */ each) => button(each.name, () => add(each))),
      ),
    ]),
  );
}

/**
 * @param {View} view
 * @param {string} model
 */
function unusedName(view, model) {
  const stem = model.replace(/ \d+$/, "");
  let number = 2;
  while (view.fighters.some((each) => each.name === `${stem} ${number}`)) number += 1;
  return `${stem} ${number}`;
}

/**
 * The first place, going south, where nobody stands.
 * @param {View} view
 * @param {Point} at
 * @returns {Point}
 */
function freeSpot(view, [x, y]) {
  const taken = view.fighters.some((each) => each.at && distance(each.at, [x, y]) < 1);
  return taken ? freeSpot(view, [x, y - 2]) : [x, y];
}
