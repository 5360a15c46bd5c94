import { fill, h } from "../lib/dom.js";

/**
 * Says when the connection is lost.
 * @param {import("./connection.js").Connection} fight
 * @param {string} otherwise
 */
export function connectionStatus(fight, otherwise) {
  const element = h("span.link", { role: "status" });

  function draw() {
    const state = fight.online ? otherwise : "No connection. Trying again…";
    if (element.textContent !== state) fill(element, state);
    element.classList.toggle("lost", !fight.online);
  }

  draw();
  fight.addEventListener("status", draw);
  return element;
}
