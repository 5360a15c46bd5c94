/** What stands in the prompt's place while a seat is not being asked. */

import { pressingAside, quietAsides } from "../fight/asides.js";
import { download } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";

/**
 * @param {import("../fight/prompt.js").PromptContext} context
 * @param {import("./connection.js").SeatConnection} fight
 */
export function idle(context, { view, path }) {
  if (view.over) {
    return h(
      "div.ending",
      h("p.eyebrow", "The fight is over"),
      h("h2", view.progress),
      button("Download the recap", () => download(`${path}/recap`)),
    );
  }
  const pressing = view.asides.filter((aside) => aside.pressing);
  return [
    h("p.waiting", { role: "status" }, h("i"), view.waiting),
    h(
      "footer",
      pressing.map((aside) => pressingAside(context, aside)),
      quietAsides(context, view),
    ),
  ];
}
