/** Who is being waited for, above the GM's prompt. */

import { countdown } from "../fight/countdown.js";
import { token } from "../fight/token.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

/** @import { GmConnection } from "./connection.js" */

/**
 * Nothing, if the one prompt that is open is the GM's to answer anyway.
 * @param {GmConnection} fight
 */
export function waitingFor(fight) {
  const { view } = fight;
  const { prompt: shown, prompts } = view;
  const isPlain = prompts.every(({ who }) => !fight.seatOf(who) && !fight.deadlines.has(who ?? ""));
  if (!shown || (prompts.length < 2 && isPlain)) return null;
  const tabs = prompts.map((prompt) =>
    button(
      [
        token(view, prompt.who),
        prompt.who ?? "The GM",
        presence(fight, prompt.who),
        countdown(fight, prompt.who),
      ],
      () => fight.switchTo(prompt),
      { "aria-pressed": prompt.id === shown.id, title: prompt.title },
    ),
  );
  return [
    h("span.eyebrow", "Waiting for"),
    tabs,
    button("Let orders decide", () => fight.send("decide", { prompt: shown.id }), {
      classes: { decide: true },
      title: "Standing orders, or else the suggested option, or generated dice",
    }),
  ];
}

/**
 * Whether the phone that plays a fighter is connected, if it has one.
 * @param {GmConnection} fight
 * @param {string | null} who
 */
export function presence(fight, who) {
  const seat = fight.seatOf(who);
  if (!seat) return null;
  const label = seat.connected ? "Its phone is connected" : "Its phone is away";
  return h(
    "span.presence",
    { classes: { connected: seat.connected }, role: "img", "aria-label": label, title: label },
    icon("phone"),
    !seat.connected && "away",
  );
}
