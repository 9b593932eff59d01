/** Draws the disks on a board that the build drew. */

import say from "#phrases/board";
import { find } from "../lib/dom.js";
import { number } from "../lib/words.js";
import { labelSize, pegX, shapeOf, thicknessOf } from "./geometry.js";

export class BoardView {
  position = "";
  /** @type {string[]} */
  pegs = [];
  /** Where each disk is drawn, smallest first. @type {number[][]} */
  spots = [];
  /** What a peg is called. @type {(peg: string) => string} */
  nameOf = (peg) => peg;
  /** @type {Animation | undefined} */
  #flight;
  /** @type {Element | null} */
  #arrow = null;
  /** What lies on each peg, in words. @type {string[]} */
  sentences = [];
  #layer;

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    this.#layer = find(svg, ".disks");
    /** The height at which a disk crosses. */
    this.top = svg.viewBox.baseVal.y + 2;
  }

  /**
   * The board is final at once. If one disk has changed, it is then shown on its way there.
   * @param {string} position @param {string[]} pegs @param {number} duration In milliseconds.
   */
  show(position, pegs = this.pegs, duration = 0) {
    const before = this.position;
    const spots = [...this.spots];
    const count = position.length;
    const isNew = count !== before.length || pegs !== this.pegs;
    this.pegs = pegs;
    if (isNew) this.#drawDisks(count);
    this.mark(0);
    this.position = position;

    this.sentences = pegs.map((peg) => {
      const stack = [];
      for (let disk = count; disk; disk--)
        if (position[disk - 1] === peg)
          this.place(disk, pegX(peg, pegs), -thicknessOf(count) * stack.push(disk));
      return say(stack.length ? "stack" : "empty", {
        peg: this.nameOf(peg),
        disks: stack.map(number).join(", "),
      });
    });
    this.svg.setAttribute("aria-label", this.sentences.join(" "));

    const moved = [...before].flatMap((peg, index) => (peg === position[index] ? [] : index));
    if (moved.length === 1 && !isNew && !matchMedia("(prefers-reduced-motion)").matches) {
      const from = spots[moved[0]];
      const to = this.spots[moved[0]];
      const frames = [from, [from[0], this.top], [to[0], this.top], to].map(([x, y]) => ({
        transform: `translate(${x}px,${y}px)`,
      }));
      this.#flight = this.#layer.children[moved[0]].animate(frames, { duration, easing: "ease-in-out" });
    }
  }

  /** Draws a move as an arrow, or none. @param {import("../puzzle/solution.js").Move | null} move */
  point(move) {
    this.#arrow?.remove();
    this.#arrow = null;
    if (!move) return;
    const [from, to] = [move.source, move.target].map((peg) => pegX(peg, this.pegs));
    const turn = Math.sign(to - from) * 12;
    const way = `M${from} ${this.top + 19}v-4q0-12 ${turn}-12H${to - turn}q${turn} 0 ${turn} 12v5m-7-7 7 7 7-7`;
    this.svg.insertAdjacentHTML("beforeend", `<path class="arrow" d="${way}"/>`);
    this.#arrow = this.svg.lastElementChild;
    this.mark(move.disk);
  }

  /** Outlines one disk, or none, until the board is next shown. @param {number} disk */
  mark(disk) {
    find(this.#layer, ".held")?.classList.remove("held");
    this.#layer.children[disk - 1]?.classList.add("held");
  }

  /** @param {number} disk @param {number} x @param {number} y */
  place(disk, x, y) {
    const spot = this.spots[disk - 1];
    if (spot?.[0] === x && spot[1] === y) return;
    this.#flight?.cancel();
    this.spots[disk - 1] = [x, y];
    this.#layer.children[disk - 1].setAttribute("transform", `translate(${x} ${y})`);
  }

  /** @param {number} count */
  #drawDisks(count) {
    let markup = "";
    for (let disk = 1; disk <= count; disk++) {
      const { width, height, radius, hasLabel } = shapeOf(disk, count, this.pegs);
      const label = hasLabel ? `<text y="${height / 2}">${number(disk)}</text>` : "";
      markup += `<g class="d${disk}"><rect x="${-width / 2}" width="${width}" height="${height}" rx="${radius}"/>${label}</g>`;
    }
    this.spots = [];
    this.#layer.innerHTML = markup;
    this.#layer.setAttribute("font-size", `${labelSize(count)}`);
  }
}
