/** <hanoi-player>: a board, its controls and the current move in words, all drawn from one cursor. */

import { BoardView } from "./board-view.js";
import { Cursor } from "./cursor.js";
import { control, find } from "./dom.js";
import { bindKeys } from "./keys.js";
import { Solution } from "./puzzle/solution.js";
import { readCount, say } from "./words.js";

export class Player extends HTMLElement {
  cursor = new Cursor(new Solution(`${this.dataset.start}`, `${this.dataset.goal}`));
  board = new BoardView(find(this, ".board"));
  /** @type {HTMLInputElement} */
  #scrubber = find(this, "[type=range]");
  #timer = 0;

  constructor() {
    super();
    const { cursor } = this;
    const scrubber = this.#scrubber;
    const actions = {
      first: () => this.jump(0n),
      back: () => this.jump(cursor.step - 1n),
      forward: () => this.jump(cursor.step + 1n),
      last: () => this.jump(cursor.path.length),
      play: () => (this.#timer ? this.jump(cursor.step) : this.#play()),
    };
    for (const [name, action] of Object.entries(actions)) control(this, name).onclick = action;
    bindKeys("main" in this.dataset ? document : this, {
      Home: actions.first,
      ArrowLeft: actions.back,
      ArrowRight: actions.forward,
      End: actions.last,
      " ": actions.play,
    });
    scrubber.oninput = () => this.jump((cursor.path.length * BigInt(scrubber.value)) / BigInt(scrubber.max));
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      this.jumpToTyped(control(this, "step").value);
    });
    cursor.watch(() => this.#draw());
    this.#draw();
  }

  /** Go somewhere by hand: playback ends, and a screen reader hears of it. @param {bigint} step */
  jump(step, path = this.cursor.path) {
    this.#setTimer(0);
    this.cursor.goTo(step, path);
    find(this, "[aria-live]").textContent = `${this.#scrubber.ariaValueText}. ${this.narrate()}`;
  }

  /** @param {string} value A step as a person or a link gives it. */
  jumpToTyped(value) {
    const step = readCount(value);
    const total = this.cursor.path.length;
    if (step !== null && step <= total) this.jump(step);
    else find(this, "[role=alert]").textContent = say("player.bad_step", { value, total });
  }

  /** Where the cursor stands. A page whose steps are not a solution's moves replaces this and `narrate`. */
  count() {
    return say("player.counter", { step: this.cursor.step, total: this.cursor.path.length });
  }

  /** The move that was just made, with its reason if the path is a solution. */
  narrate() {
    const { step, path } = this.cursor;
    if (!step) return say(this.cursor.position === path.goal ? "player.solved" : "player.start");
    const move = path.moveAt(step);
    const sentence = say("player.move", move);
    if (!path.clearsFor) return sentence;
    const disk = path.clearsFor(step);
    const isHome = move.target === path.goal[move.disk - 1];
    const reason = step === path.length ? "done" : disk ? "clears" : isHome ? "home" : "aside";
    return `${sentence} ${say(`player.${reason}`, { disk })}`;
  }

  get #interval() {
    return 1000 / Number(control(this, "speed")?.value ?? 1);
  }

  #play() {
    const { cursor } = this;
    const next = cursor.step < cursor.path.length ? cursor.step + 1n : 0n;
    if (next === cursor.path.length) return this.jump(next);
    this.#setTimer(setTimeout(() => this.#play(), this.#interval));
    cursor.goTo(next);
  }

  /** @param {number} timer The next move's, or 0 to pause. */
  #setTimer(timer) {
    clearTimeout(this.#timer);
    this.#timer = timer;
    this.toggleAttribute("data-playing", !!timer);
    find(this, "[name=play] span").textContent = say(timer ? "player.pause" : "player.play");
  }

  #draw() {
    const { step, position } = this.cursor;
    const total = this.cursor.path.length;
    const scrubber = this.#scrubber;
    Object.assign(this.dataset, { position, step, total });
    this.board.show(position, Math.min(480, this.#interval * 0.9));
    find(this, ".counter").textContent = scrubber.ariaValueText = this.count();
    find(this, ".narration").textContent = this.narrate();
    find(this, "[role=alert]").textContent = "";

    // A range input cannot count to 2⁶⁴, so a long path gets notches instead of single moves.
    const notches = total < 10000n ? total : 10000n;
    scrubber.max = `${notches}`;
    scrubber.value = `${total && (step * notches + total / 2n) / total}`;
    for (const name of ["first", "back"]) control(this, name).ariaDisabled = `${!step}`;
    for (const name of ["forward", "last"]) control(this, name).ariaDisabled = `${step === total}`;
  }
}

customElements.define("hanoi-player", Player);

/** Importing this also makes sure that the player is ready. @type {(parent: ParentNode) => Player} */
export const playerIn = (parent) => find(parent, "hanoi-player");
