/**
 * What the server sends. /openapi.json describes the same, with more words.
 *
 * @typedef {[number, number]} Point
 * @typedef {{type: string, text: string, who: string | null, data: Record<string, any>}} LogEvent
 * @typedef {{start: number, events: LogEvent[], fresh?: boolean}} LogPart
 * @typedef {{kind: string, name: string, at: Point, to: Point | null, size: number}} Feature
 *
 * @typedef {object} Fighter
 * @property {string} name
 * @property {string} side
 * @property {boolean} player
 * @property {string} status
 * @property {boolean} on_the_field
 * @property {boolean} acting
 * @property {string} weapon
 * @property {Record<string, number>} gauges
 * @property {Record<string, number>} maxima
 * @property {Record<string, string>} kinds
 * @property {string[]} conditions
 * @property {string | null} tactic
 * @property {boolean} real_dice
 * @property {string[]} orders
 * @property {Point | null} at
 * @property {number} reach
 * @property {number} range
 * @property {number} movement
 * @property {boolean} [hidden] For the GM.
 * @property {boolean} [mine] For a seat, as is the next.
 * @property {string} [health] A rough word, in place of gauges.
 *
 * @typedef {object} Option
 * @property {string} id
 * @property {string} label
 * @property {string} detail
 * @property {string} cost
 * @property {string | null} refusal
 * @property {boolean} suggested
 * @property {boolean} declines
 * @property {boolean} minor
 * @property {boolean} has_odds
 * @property {Point | null} at
 *
 * @typedef {object} Prompt
 * @property {string} id
 * @property {"choice" | "text" | "roll" | "go-on"} kind
 * @property {string} topic
 * @property {string | null} who
 * @property {string} title
 * @property {string} hint
 * @property {boolean} pressing
 * @property {number[]} dice
 * @property {number | null} within
 * @property {Option[]} options
 * @property {Prompt[]} asides
 * @property {{id: string, title: string, requested?: boolean}[]} missed
 *
 * @typedef {object} Fate
 * @property {string} fighter
 * @property {number} hit
 * @property {number} down
 * @property {number} mean_damage
 * @property {Record<string, number>} damage
 *
 * @typedef {Fate & {others: Fate[], chances: Record<string, number>}} Odds
 * @typedef {{fighter: string, words: string}} RoughOdds
 *
 * @typedef {object} View What the GM and a seat both get.
 * @property {string} name
 * @property {string} ruleset
 * @property {string} game
 * @property {string} progress
 * @property {boolean} over
 * @property {string | null} winner
 * @property {boolean} mapped
 * @property {"everything" | "rough" | "nothing"} foes
 * @property {number | null} timeout
 * @property {boolean} hindsight
 * @property {string[]} sides
 * @property {Fighter[]} fighters
 * @property {Feature[]} features
 * @property {Prompt[]} prompts
 * @property {Prompt | null} prompt The one of them that is shown.
 * @property {LogPart} log
 *
 * @typedef {object} GmOnly
 * @property {string} id
 * @property {number} revision
 * @property {boolean} restarted
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {string[]} notes
 * @property {{id: string, who: string, title: string}[]} requests
 * @typedef {View & GmOnly} GmView
 *
 * @typedef {object} SeatOnly
 * @property {string} seat
 * @property {Prompt[]} asides
 * @property {Prompt["missed"]} missed
 * @property {string} waiting
 * @property {string[]} waiting_for
 * @property {{cursor: string}} log
 * @typedef {View & SeatOnly} SeatView
 *
 * @typedef {{id: string, name: string, fighters: string[], only_this_fight: boolean}} Link
 * @typedef {{id: string, fighters: string[], connected: boolean}} Presence
 * @typedef {{id: string, name: string, ruleset: string, over: boolean, fighters: string[]}} SeatedFight
 *
 * @typedef {Record<string, any>} Data An encounter, or a part of one, as its file would hold it.
 * @typedef {{id: string, name: string, reactions: string[], example: Data, presets: Presets}} Game
 * @typedef {Record<string, Record<string, Data>>} Presets By option and choice, the options it sets.
 * @typedef {{id: string, name: string, ruleset: string, updated: number, revision: number}} Label
 */
export {};
