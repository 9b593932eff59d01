/** <hanoi-player>: a board, its controls and the current move in words, all drawn from one cursor. */

import say from "#phrases/player";
import { find, part, write } from "../lib/dom.js";
import { readStep } from "../lib/words.js";
import { Solution } from "../puzzle/solution.js";
import { BoardView } from "./board-view.js";
import { attachControls } from "./controls.js";
import { Cursor } from "./cursor.js";
import { moveNarrator } from "./narrator.js";
import { Playback } from "./playback.js";

export class Player extends HTMLElement {
  cursor = new Cursor(new Solution(`${this.dataset.start}`, `${this.dataset.goal}`));
  board = new BoardView(find(this, ".board"));
  playback = new Playback(this.cursor);
  /** The milliseconds from one move to the next in playback. */
  interval = 1000;
  /** Off while a tool's mode has its own use for the keys. */
  takesKeys = true;
  #narrator = moveNarrator;

  connectedCallback() {
    this.cursor.watch(() => this.#draw());
    if (find(this, ".controls")) attachControls(this);
    this.cursor.goTo(0n);
  }

  /** For a tool whose steps are not a solution's moves. @param {Partial<typeof moveNarrator>} narrator */
  configure(narrator) {
    this.#narrator = { ...moveNarrator, ...narrator };
  }

  /** Where the cursor stands, in words. */
  get count() {
    return this.#narrator.count(this.cursor);
  }

  #draw() {
    const { step, position, path } = this.cursor;
    const narration = this.#narrator.narrate(this.cursor);
    this.setAttribute("data-position", position);
    Object.assign(this.dataset, { step, total: path.length });
    this.classList.toggle("long-numbers", path.length > 1e7);
    this.board.show(position, path.variant.pegs, Math.min(420, this.interval * 0.9));
    write(this, ".counter", this.count);
    write(this, ".narration", narration);
    part(this, ".narration").classList.toggle("reasoned", narration.includes("\n"));
    if (!this.playback.isRunning) this.refuse("");
  }

  /** @param {string} reason Shown until the reader moves the cursor. */
  refuse(reason) {
    write(this, ":scope > [role=alert]", reason);
  }

  /** Tells a screen reader. @param {string} text */
  announce(text = `${this.count}. ${this.#narrator.narrate(this.cursor)}`) {
    part(this, "[aria-live]").textContent = text;
  }

  /** Go somewhere by hand: unlike in playback, a screen reader hears of it. @param {bigint} step */
  jump(step, path = this.cursor.path) {
    this.cursor.goTo(step, path);
    this.announce();
  }

  /** @param {string} value A step as a person or a link gives it. */
  jumpToTyped(value) {
    const step = readStep(value);
    const total = this.cursor.path.length;
    if (step !== null && step <= total) this.jump(step);
    else this.refuse(say("bad_step", { value, total }));
  }
}

customElements.define("hanoi-player", Player);

/** Importing this also makes sure that the player is ready. @type {(parent: ParentNode) => Player} */
export const playerIn = (parent) => find(parent, "hanoi-player");
