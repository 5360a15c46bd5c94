/** The fight as it stands, drawn from the ground up. */

import { sideColor } from "../lib/format.js";
import { openIntents, optionFor } from "./intents.js";
import { arrow, featureShape, grid, piece, ring, spread } from "./shapes.js";

/** @import { Feature, EventView } from "openapi" */
/** @import { Fighter, Point, View } from "../types.js" */
/** @import { Camera } from "./camera.js" */

/** @param {View} view */
export const present = (view) =>
  /** @type {(Fighter & {at: Point})[]} */ (
    view.fighters.filter((who) => who.on_the_field && who.at)
  );

/** @type {(cover: Feature) => Point[]} */
const corners = ({ at, to, size }) =>
  [at, to ?? at].flatMap(([x, y]) => [
    [x, y - size],
    [x, y + size],
  ]);

/**
 * The points that the map should show unless someone has steered it elsewhere.
 * @param {View} view
 */
export function landmarks(view) {
  const cover = view.features.filter((each) => each.kind === "cover");
  return [...present(view).map((who) => who.at), ...cover.flatMap(corners)];
}

/**
 * @param {Camera} camera
 * @param {View} view
 * @param {EventView | undefined} attack
 */
export function scene(camera, view, attack) {
  const fighters = present(view);
  const pixels = spread(
    camera,
    fighters.map((who) => who.at),
  );
  const pixelOf = (/** @type {unknown} */ name) =>
    pixels[fighters.findIndex((who) => who.name === name)];
  const color = (/** @type {Fighter} */ who) => sideColor(view.sides, who.side);
  const [intent] = openIntents(view);
  const [attacker, target] = [pixelOf(attack?.who), pixelOf(attack?.data.target)];
  // Whoever may move needs to see whose reach the way leads through.
  const reaching = fighters.filter(
    (who) => who.status === "standing" && (who.acting || (intent && who.side !== intent.who.side)),
  );
  const pieces = fighters.map((who, place) =>
    piece(camera, pixels[place], who.name, color(who), {
      involved: who.acting || who.name === view.prompt?.who,
      unseen: who.hidden ?? false,
      out: who.status !== "standing",
      choosable: Boolean(optionFor(view, who.name)),
    }),
  );
  return [
    grid(camera),
    intent && ring(camera, "movement", intent.from, intent.within, color(intent.who)),
    view.features.map((each) => featureShape(camera, each, pixels)),
    reaching.map((who) => ring(camera, "reach", who.at, who.reach, color(who))),
    attacker && target && arrow(camera, attacker, target),
    pieces,
  ];
}
