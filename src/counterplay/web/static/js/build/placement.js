/** Where the fighters start: a small map to drag them about on. */

import { checkbox } from "../lib/controls.js";
import { fill, h, svg } from "../lib/dom.js";
import { sideColor } from "../lib/format.js";
import { Camera } from "../map/camera.js";
import { featureShape, grid, piece } from "../map/shapes.js";

/** @import { Data, Point } from "../types.js" */

const SPACING = 2;
const BETWEEN_SIDES = 10;
const MAX_DRAWN = 20;

/** @param {Data} draft */
export const sidesOf = (draft) => [
  ...new Set(draft.fighters.map((/** @type {Data} */ each) => each.side)),
];

/**
 * The next free spot in the row of a side.
 * @param {Data[]} placed
 * @param {string} side
 * @returns {Point}
 */
export function freeSpot(placed, side) {
  const last = placed.findLast((each) => each.side === side && isPoint(each.at));
  if (last) return [last.at[0], last.at[1] + SPACING * (last.count ?? 1)];
  const xs = placed.filter((each) => isPoint(each.at)).map((each) => each.at[0]);
  return [xs.length ? Math.max(...xs) + BETWEEN_SIDES : 0, 0];
}

/** @param {any} at */
const isPoint = (at) => Array.isArray(at) && at.length === 2 && at.every(Number.isFinite);

/**
 * @param {Data} draft
 * @param {() => void} changed
 * @param {() => void} redraw Shows the whole page afresh.
 */
export function placement(draft, changed, redraw) {
  /** @type {Data[]} */
  const fighters = draft.fighters;
  const placed = fighters.some((each) => each.at) || draft.cover?.length > 0;
  const mapped = placed && draft.use_map !== false;
  const toggle = checkbox(
    "Play on a map",
    mapped,
    (on) => {
      if (on) {
        delete draft.use_map;
        for (const each of fighters) each.at ??= freeSpot(fighters, each.side);
      } else {
        draft.use_map = false;
      }
      changed();
      redraw();
    },
    { "data-focus": "map", disabled: !fighters.length },
  );
  const note = "The positions and the cover are kept, and count again when you tick it.";
  return h(
    "div.stack.tight",
    toggle,
    mapped ? sketch(draft, changed) : placed && h("p.quiet", note),
  );
}

/**
 * @param {Data} draft
 * @param {() => void} changed
 */
function sketch(draft, changed) {
  const camera = new Camera();
  const ground = svg("svg");
  const element = h("div.map.sketch", ground, h("p.help", "Drag the fighters into place"));
  /** @type {Data | null} */
  let held = null;
  /** @returns {{entry: Data, name: string, at: Point}[]} */
  const figures = () =>
    draft.fighters
      .filter((/** @type {Data} */ entry) => isPoint(entry.at))
      .flatMap((/** @type {Data} */ entry) =>
        Array.from({ length: Math.min(MAX_DRAWN, entry.count ?? 1) }, (_, n) => ({
          entry,
          name: `${entry.name ?? "?"}${entry.count > 1 ? ` ${n + 1}` : ""}`,
          at: [entry.at[0], entry.at[1] + SPACING * n],
        })),
      );

  /** @returns {Data[]} */
  const cover = () =>
    (draft.cover ?? []).filter(
      (/** @type {Data} */ each) => isPoint(each.at) && isPoint(each.to ?? each.at),
    );

  function draw() {
    const everyone = figures();
    const pieces = everyone.map(({ entry, name, at }) => {
      const shape = piece(
        camera,
        camera.toScreen(at),
        name,
        sideColor(sidesOf(draft), entry.side),
        {},
      );
      shape.onpointerdown = (event) => {
        held = entry;
        ground.setPointerCapture(event.pointerId);
      };
      return shape;
    });
    const crowd = everyone.map((each) => camera.toScreen(each.at));
    const blocks = cover().map((each) =>
      featureShape(
        camera,
        { name: each.name ?? "", at: each.at, to: each.to, kind: "cover", size: 0.5 },
        crowd,
      ),
    );
    fill(ground, grid(camera), blocks, pieces);
  }

  ground.onpointermove = (event) => {
    if (!held) return;
    held.at = camera
      .toGround([event.offsetX, event.offsetY])
      .map((meters) => Math.round(meters * 2) / 2);
    draw();
  };
  ground.onlostpointercapture = () => {
    held = null;
    changed();
  };
  element.addEventListener("edited", draw);
  new ResizeObserver(([{ contentRect }]) => {
    Object.assign(camera, { width: contentRect.width, height: contentRect.height });
    const points = [
      ...figures().map((each) => each.at),
      ...cover().flatMap((each) => [each.at, each.to ?? each.at]),
    ];
    if (points.length)
      camera.fit(
        points.flatMap(([x, y]) => [
          [x - 1, y - 1],
          [x + 1, y + 1],
        ]),
      );
    draw();
  }).observe(element);
  return element;
}
