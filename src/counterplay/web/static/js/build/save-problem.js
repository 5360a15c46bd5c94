/** The banner that says why a draft is not saved, and offers ways on that lose nothing. */

import { PRIMARY, button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {(change: () => unknown) => unknown} replace Makes a change, and shows the draft afresh.
 */
export function saveProblem(draft, replace) {
  const banner = h("div.trouble", { role: "alert" });
  const thing = draft.kind === "parties" ? "party" : "encounter";
  let shown = "";

  function content() {
    const { conflict, failure } = draft;
    if (!conflict) return h("p", failure);
    return [
      h("p", `This ${thing} has been ${conflict} in another tab, so your changes are not saved.`),
      button("Save mine as a copy", () => replace(() => draft.saveAsNew()), PRIMARY),
      conflict === "changed" &&
        button("Load the saved one", () => replace(() => draft.loadSaved()), {
          title: "Undo brings yours back",
        }),
    ];
  }

  draft.addEventListener("checked", () => {
    const problem = draft.conflict ?? draft.failure;
    if (problem !== shown) fill(banner, problem && h("div.row.problem", content()));
    shown = problem;
  });
  return banner;
}
