/** A seat's connection to whichever fight its link leads to. */

import { Connection } from "../fight/connection.js";
import { Refusal, request } from "../lib/api.js";
import { dismiss } from "../lib/notices.js";

/** @import { Prompt, SeatView } from "../types.js" */

const GIVE_UP_MS = 20_000;

export class SeatConnection extends Connection {
  #received = 0;

  /** @param {any} sent */
  constructor(sent) {
    const view = shaped(sent);
    super("/seat", view);
    this.view = view;
    this.setClocks(sent.seconds_left);
  }

  /**
   * @param {Prompt} prompt
   * @param {AbortSignal} signal
   */
  async odds(prompt, signal) {
    const found = /** @type {Record<string, any>} */ (await super.odds(prompt, signal));
    return Object.fromEntries(
      Object.entries(found).map(([id, each]) => [id, each.figures ?? each]),
    );
  }

  get mayGoBack() {
    return this.view.hindsight;
  }

  lastEventId() {
    return this.view.log.cursor;
  }

  /**
   * @param {string} _event
   * @param {any} data
   */
  receive(_event, data) {
    this.#received += 1;
    this.setClocks(data.seconds_left);
    this.show(shaped(data, this.view.prompt?.id));
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  async change(route, body) {
    const [before, headers] = [this.#received, { "Last-Event-ID": this.lastEventId() }];
    try {
      const signal = AbortSignal.timeout(GIVE_UP_MS);
      const sent = await request("POST", `${this.path}/${route}`, { body, headers, signal });
      const view = await sent.json();
      dismiss();
      // Views have no numbers to order them by, so the stream, if it has spoken, has the last word.
      if (this.#received === before) this.receive("view", view);
    } catch (error) {
      // What is on the screen may be old, if the stream has died without a sound.
      if (!(error instanceof Refusal) || [0, 401, 409].includes(error.status)) this.reconnect();
      throw error instanceof Refusal ? error : new Refusal(0, "The table did not answer in time.");
    }
  }
}

/**
 * As the components expect it: with one prompt that is shown, and the asides riding on it.
 * @param {any} sent
 * @param {string} [inHand] The id of the prompt that was shown until now.
 * @returns {SeatView}
 */
function shaped(sent, inHand) {
  /** @type {(prompt: Prompt) => Prompt} */
  const bare = (prompt) => ({ ...prompt, asides: [], missed: [] });
  const asides = sent.asides.map(bare);
  /** @type {Prompt[]} */
  const prompts = sent.prompts.map((/** @type {Prompt} */ each) => ({
    ...each,
    asides,
    missed: sent.missed,
  }));
  const prompt = prompts.find((each) => each.id === inHand) ?? prompts[0] ?? null;
  return { ...sent, asides, prompts, prompt };
}
