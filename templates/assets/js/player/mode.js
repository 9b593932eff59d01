/**
 * What a tool is doing: one value, which the address holds as `view`, and from which the page is drawn.
 *
 * @typedef {"plain" | "enter" | "follow" | "board"} ModeName
 * @typedef {"enter" | "follow" | "project" | "close"} Transition
 */

import { parameters } from "../lib/address.js";

/** @type {Record<ModeName, Partial<Record<Transition, ModeName>>>} */
const TRANSITIONS = {
  plain: { enter: "enter", follow: "follow", project: "board" },
  enter: { close: "plain" },
  follow: { enter: "enter", close: "plain" },
  board: { close: "plain" },
};

export class Mode {
  /** @type {((before: ModeName) => void)[]} */
  #views = [];

  /** @param {ModeName[]} offered The modes that a link may ask for. */
  constructor(offered) {
    const linked = parameters.get("view")?.trim().toLowerCase();
    /** @type {ModeName} */
    this.name = offered.find((name) => name === linked) ?? "plain";
    document.documentElement.dataset.view = this.name;
  }

  /** The end of a query. */
  get query() {
    return this.name === "plain" ? "" : `&view=${this.name}`;
  }

  /** @param {Transition} transition Ignored where the mode does not have it. */
  go(transition) {
    const before = this.name;
    this.name = TRANSITIONS[before][transition] ?? before;
    document.documentElement.dataset.view = this.name;
    if (this.name !== before) for (const view of this.#views) view(before);
  }

  /** @param {(before: ModeName) => void} view Called after every change. */
  watch(view) {
    this.#views.push(view);
  }
}
