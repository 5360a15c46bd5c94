/** The map: drag a fighter to move, click one to pick it, or aim with a finger or the keys. */

import { button, iconButton } from "../lib/controls.js";
import { fill, h, svg } from "../lib/dom.js";
import { meters } from "../lib/format.js";
import { Camera, distance } from "./camera.js";
import { caption, dragging, nearest, openIntents, optionFor } from "./intents.js";
import { Pinch } from "./pinch.js";
import { landmarks, present, scene } from "./scene.js";
import { arrow, ghost } from "./shapes.js";

/** @import { EventView, Option } from "openapi" */
/** @import { Fighter, Point } from "../types.js" */
/** @import { Intent } from "./intents.js" */

/** In pixels: a press that travels less is a click. */
const CLICK_DISTANCE = 5;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {PointerEvent} event */
const byTouch = (event) => event.pointerType === "touch";

export class FightMap {
  #camera = new Camera();
  #scene = svg("g");
  #overlay = svg("g");
  #ground = svg(
    "svg",
    { tabindex: 0, role: "application", "aria-label": "Map. Arrow keys aim, and Enter confirms." },
    this.#scene,
    this.#overlay,
  );
  #help = h("p.help");
  /** A finger hides what it points at, and a player has no undo, so its aim is confirmed. */
  #confirmer = button("", () => this.#confirm(), {
    classes: { primary: true, confirm: true },
    hidden: true,
  });
  #pinch = new Pinch();
  #steered = false;
  /** @type {EventView | undefined} */
  #attack;
  /** @type {string | undefined} */
  #asked;
  /** @type {{start: Point, center: Point, who: Fighter | undefined, dragged: boolean} | null} */
  #press = null;
  /** @type {{intent: Intent, goal: Point} | null} */
  #aim = null;

  /**
   * @param {import("../fight/connection.js").Connection} fight
   * @param {(who: string, at: Point) => unknown} [put] Places anyone by a ruling, for the GM.
   */
  constructor(fight, put) {
    this.fight = fight;
    this.put = put;
    const ground = this.#ground;
    ground.onpointerdown = (event) => this.#pressed(event);
    ground.onpointermove = (event) => this.#moved(event);
    ground.onpointerup = (event) => this.#released(event);
    ground.onpointercancel = (event) => (this.#pinch.lift(event), this.#cancel());
    ground.onpointerleave = (event) => byTouch(event) || this.#cancel();
    ground.onblur = () => this.#confirmer.hidden && this.#cancel();
    // The mouse leaves the focus on the prompt, so that Enter goes on answering it.
    ground.onmousedown = (event) => event.preventDefault();
    addEventListener("keydown", (event) => event.key === "Escape" && this.#cancel());
    ground.onkeydown = (event) => this.#typed(event);
    ground.onwheel = (event) => {
      event.preventDefault();
      this.#zoom(Math.exp(-event.deltaY / 500), this.#camera.toGround(this.#pixel(event)));
    };
    const tools = h(
      "div.zoom",
      iconButton("plus", "Zoom in", () => this.#zoom(1.4), { "data-key": "+" }),
      iconButton("minus", "Zoom out", () => this.#zoom(1 / 1.4), { "data-key": "-" }),
      iconButton(
        "larger",
        "A larger or smaller map",
        () => this.element.parentElement?.classList.toggle("large-map"),
        { "data-key": "z" },
      ),
      iconButton("fit", "Show everyone, and aim with the keys", () => this.#reset(), {
        "data-key": "m",
      }),
    );
    /** @type {HTMLElement} */
    this.element = h(
      "section.map",
      { "aria-label": "Map" },
      ground,
      this.#help,
      this.#confirmer,
      tools,
    );
    new ResizeObserver(([{ contentRect }]) => {
      Object.assign(this.#camera, { width: contentRect.width, height: contentRect.height });
      this.#draw(!this.#steered);
    }).observe(this.element);
  }

  /** @param {EventView | undefined} attack */
  update(attack) {
    this.#attack = attack;
    const asked = this.fight.view.prompt?.id;
    if (asked !== this.#asked) this.#cancel();
    this.#asked = asked;
    this.#draw(
      !this.#steered && !present(this.fight.view).every((who) => this.#camera.shows(who.at)),
    );
  }

  /** @param {Option | null} option Show where it leads, or whom it picks. */
  hint(option) {
    const from = this.#at(this.fight.view.prompt?.who);
    const target = this.#at(option?.id);
    const goal = option?.at;
    fill(
      this.#overlay,
      from && goal && ghost(this.#camera, from, goal, meters(distance(from, goal))),
      from &&
        target &&
        arrow(this.#camera, this.#camera.toScreen(from), this.#camera.toScreen(target)),
    );
  }

  /** @param {string | null | undefined} name */
  #at(name) {
    return present(this.fight.view).find((who) => who.name === name)?.at;
  }

  /** @param {boolean} [refit] */
  #draw(refit) {
    const { view } = this.fight;
    if (!this.#camera.height) return;
    if (refit && landmarks(view).length) this.#camera.fit(landmarks(view));
    fill(this.#scene, scene(this.#camera, view, this.#attack));
    fill(this.#overlay);
    if (this.#aim) this.#aimAt(this.#aim.intent, this.#aim.goal);
    const [intent] = openIntents(view);
    const placing = this.#placing();
    const words = placing
      ? `Pick a point within ${meters(placing.within)}`
      : intent && `Drag ${intent.who.name} to move up to ${meters(intent.within)}`;
    fill(this.#help, words);
  }

  /** The intent of a prompt that asks for a place, which a plain click answers. */
  #placing() {
    const { view } = this.fight;
    return typeof view.prompt?.within === "number" ? openIntents(view)[0] : undefined;
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  #pixel(event) {
    const frame = this.#ground.getBoundingClientRect();
    return [event.clientX - frame.left, event.clientY - frame.top];
  }

  /** @param {PointerEvent} event */
  #pressed(event) {
    if (event.button) return;
    if (this.#pinch.press(event, this.#pixel(event))) return this.#cancel();
    const name = /** @type {Element} */ (event.target).closest(".piece")?.getAttribute("data-who");
    const who = present(this.fight.view).find((each) => each.name === name);
    this.#press = { start: this.#pixel(event), center: this.#camera.center, who, dragged: false };
    this.#ground.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #moved(event) {
    const [press, camera, pixel] = [this.#press, this.#camera, this.#pixel(event)];
    const pinched = this.#pinch.move(event, pixel);
    if (pinched) return this.#zoom(pinched.factor, camera.toGround(pinched.about));
    if (!press && byTouch(event)) return;
    if (press)
      press.dragged ||= distance(press.start, pixel) > CLICK_DISTANCE * (byTouch(event) ? 2 : 1);
    const drag = press?.who && dragging(this.fight.view, press.who, event.shiftKey);
    if (!press?.dragged) {
      const intent = byTouch(event) ? openIntents(this.fight.view)[0] : this.#placing();
      this.#aimAt(intent, camera.toGround(pixel));
    } else if (drag && (this.put || !drag.byRuling)) {
      this.#aimAt(drag, camera.toGround(pixel));
    } else {
      const [x, y] = [0, 1].map((axis) => (pixel[axis] - press.start[axis]) / camera.scale);
      camera.center = [press.center[0] - x, press.center[1] + y];
      [this.#steered, this.#aim, this.#confirmer.hidden] = [true, null, true];
      this.#draw();
    }
  }

  /** @param {PointerEvent} event */
  #released(event) {
    const [press, { view }] = [this.#press, this.fight];
    this.#pinch.lift(event);
    if (!press) return undefined;
    this.#moved(event);
    const picked = !press.dragged && press.who && optionFor(view, press.who.name);
    if (!picked || !view.prompt) return byTouch(event) ? this.#offer() : this.#confirm();
    this.#cancel();
    return this.fight.answer(view.prompt, picked.id);
  }

  /** @param {KeyboardEvent} event */
  #typed(event) {
    if (event.key === "Enter") return this.#confirm();
    const [intent] = openIntents(this.fight.view);
    const step = ARROWS[event.key]?.map((sign) => sign * (event.shiftKey ? 0.2 : 1));
    if (intent && step) {
      const [x, y] = this.#aim?.goal ?? intent.from;
      event.preventDefault();
      this.#aimAt(intent, [x + step[0], y + step[1]]);
    }
    return undefined;
  }

  /**
   * @param {Intent | undefined} intent
   * @param {Point} wanted
   */
  #aimAt(intent, wanted) {
    if (!intent) return;
    const goal = nearest(intent, wanted);
    this.#aim = { intent, goal };
    fill(this.#overlay, ghost(this.#camera, intent.from, goal, caption(intent, goal)));
  }

  #offer() {
    this.#press = null;
    this.#confirmer.hidden = !this.#aim;
    fill(this.#confirmer, this.#aim && `Confirm: ${caption(this.#aim.intent, this.#aim.goal)}`);
  }

  #confirm() {
    const aim = this.#aim;
    this.#cancel();
    if (!aim) return undefined;
    const [who, [x, y]] = [aim.intent.who.name, aim.goal];
    return aim.intent.byRuling
      ? this.put?.(who, aim.goal)
      : this.fight.send("moves", { who, x, y });
  }

  #cancel() {
    this.#press = this.#aim = null;
    this.#confirmer.hidden = true;
    fill(this.#overlay);
  }

  /**
   * @param {number} factor
   * @param {Point} [about]
   */
  #zoom(factor, about) {
    this.#camera.zoom(factor, about);
    this.#steered = true;
    this.#draw();
  }

  #reset() {
    this.#steered = false;
    this.#draw(true);
    this.#ground.focus();
  }
}
