/** What players learn, and how long they have to answer. */

import { checkbox, field, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";

const FOES = [
  ["everything", "Everything: numbers, dice and odds"],
  ["rough", "Rough words: “badly hurt”, “likely to hit”"],
  ["nothing", "Nothing but what they see happen"],
];
const TIMEOUTS = [10, 15, 20, 30, 45, 60, 120];

/** @param {import("./connection.js").GmConnection} fight */
export function secrets(fight) {
  const { view } = fight;
  const foes = select(FOES, view.foes, {
    "data-focus": "foes",
    onchange: () => fight.queue("screen", { foes: /** @type {typeof view.foes} */ (foes.value) }),
  });
  const seconds = [...new Set([...TIMEOUTS, view.timeout ?? TIMEOUTS[0]])].sort((a, b) => a - b);
  const timeout = select(
    [["", "Never"], ...seconds.map((each) => [String(each), `After ${each} seconds`])],
    String(view.timeout ?? ""),
    {
      "data-focus": "timeout",
      onchange: () => fight.queue("screen", { timeout: Number(timeout.value) || null }),
    },
  );
  const hiding = view.fighters
    .filter((who) => !who.player || who.hidden)
    .toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
    .map(({ name, hidden }) =>
      checkbox(
        name,
        hidden ?? false,
        (on) => fight.queue("screen", { [on ? "hide" : "reveal"]: [name] }),
        {
          "aria-label": `Hide ${name}`,
          "data-focus": `hide ${name}`,
        },
      ),
    );
  return [
    h("h3", "Secrets and time"),
    field("What players learn of foes", foes),
    h("fieldset.row", h("legend", "Hidden from the players"), hiding),
    field("Standing orders decide a player's reaction, luck or dice", timeout),
    checkbox(
      h(
        "span",
        "Players may go back to luck after the dice",
        h("small", "Otherwise they ask you."),
      ),
      view.hindsight,
      (hindsight) => fight.queue("screen", { hindsight }),
      { "data-focus": "hindsight" },
    ),
  ];
}
