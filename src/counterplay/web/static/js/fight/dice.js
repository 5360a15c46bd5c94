/** Dice drawn as dice. The server says which count, and which kinds were thrown together. */

import { h, svg } from "../lib/dom.js";

/** @typedef {{face: number, sides: number, mark: string, group: string}} Die */

/** @type {Record<number, string>} */
const OUTLINES = {
  4: "M16 3 30 28H2z",
  6: "M8 3h16a5 5 0 0 1 5 5v16a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5z",
  8: "M16 1 31 16 16 31 1 16z",
  10: "M16 1.5 30.5 13v7L16 30.5 1.5 20v-7z",
  12: "M16 1.5 30.5 12 25 29.5H7L1.5 12z",
  20: "M16 1 29 8.5v15L16 31 3 23.5v-15z",
};
const ROUND = "M16 1.5a14.5 14.5 0 1 0 .01 0z";
/** Places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MARKS = ["good", "plain", "bad"];
const MAX_BLANK = 30;

/** @param {Record<string, any>} roll The data of a `roll` event. */
export function thrownDice({ faces, marks, groups, sides = [] }) {
  if (!faces?.length) return null;
  /** @type {Die[]} */
  const dice = faces.map((/** @type {number} */ face, /** @type {number} */ place) => ({
    face,
    sides: sides[place] ?? sides.at(-1), // Dice that exploded come last.
    mark: marks[place],
    group: groups[place] ?? "",
  }));
  const kinds = [...new Set(dice.map((die) => die.group))];
  const hands = kinds.map((kind, number) =>
    h(
      "span.hand",
      { "data-group": kind ? number % 3 : null },
      kind && h("small", kind),
      clusters(dice.filter((die) => die.group === kind)).map((cluster) =>
        h("span.cluster", { classes: { matched: cluster.length > 1 } }, cluster.map(drawn)),
      ),
    ),
  );
  const label = dice.map((die) => `${die.group} ${die.face}`.trim()).join(", ");
  return h("span.dice", { role: "img", "aria-label": label }, hands);
}

/**
 * @param {number[]} sides
 * @param {number[]} [faces] Those that have been entered so far.
 */
export function blankDice(sides, faces = []) {
  const count = Math.min(MAX_BLANK, Math.max(sides.length, faces.length));
  const dice = Array.from({ length: count }, (_, place) => {
    const [face, size] = [faces[place] ?? 0, sides[place] ?? sides.at(-1)];
    return drawn({ face, sides: size, mark: face ? "entered" : "blank", group: "" });
  });
  return dice.length > 0 && h("span.dice.large", { "aria-hidden": true }, h("span.hand", dice));
}

/**
 * Dice of one size are sorted as a hand would: those that count first. Where it is matching that
 * makes them count, equal faces form a cluster.
 * @param {Die[]} dice
 */
function clusters(dice) {
  if (dice.some((die) => die.sides !== dice[0].sides)) return dice.map((die) => [die]);
  const repeats = (/** @type {Die} */ die) =>
    dice.some((other) => other !== die && other.face === die.face);
  const matching = dice.every((die) => (die.mark === "good") === repeats(die));
  /** @type {Die[][]} */
  const found = [];
  for (const die of dice.sort(
    (a, b) => MARKS.indexOf(a.mark) - MARKS.indexOf(b.mark) || b.face - a.face,
  )) {
    const last = found.at(-1);
    if (last && matching && last[0].face === die.face) last.push(die);
    else found.push([die]);
  }
  return found;
}

/** @param {Die} die */
function drawn({ face, sides, mark }) {
  const pip = (/** @type {number} */ place) =>
    svg("circle", { cx: 9.5 + 6.5 * (place % 3), cy: 9.5 + 6.5 * Math.floor(place / 3), r: 2.4 });
  const number = svg("text", { x: 16, y: sides === 4 ? 20.5 : 16.5 }, face || `d${sides}`);
  return svg(
    `svg.die.${mark}`,
    { viewBox: "0 0 32 32" },
    svg("path", { d: OUTLINES[sides] ?? ROUND }),
    sides === 6 && PIPS[face - 1] ? PIPS[face - 1].map(pip) : number,
  );
}
