/** Moves disks on a board by dragging, or by a tap on the disk and another on the peg. */

import { nearestPeg } from "./geometry.js";

/** In the board's units: how far a finger strays in a tap, and how far outside the board a drop still counts. */
const SLACK = 8;
const REACH = 45;

/**
 * @typedef {object} Grip What picking up and putting down mean on a page.
 * @property {(peg: string, spot?: DOMPoint) => number} pick The disk to take from a peg, or 0.
 * @property {(disk: number, peg: string) => void} put Called unless the disk is put back.
 */

export class Hand {
  held = 0;
  /** Where the current press began, and whether it puts the disk down. @type {{spot: DOMPoint, puts: boolean, drags?: boolean} | null} */
  #press = null;
  #board;
  #grip;

  /** @param {import("./hanoi-player.js").Player} player @param {Grip} grip */
  constructor({ board, cursor }, grip) {
    this.#board = board;
    this.#grip = grip;
    const { svg } = board;
    /** @param {(spot: DOMPoint, event: PointerEvent) => void} handle @returns {(event: PointerEvent) => void} */
    const located = (handle) => (event) => {
      const spot = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
      if (event.isPrimary) handle(spot, event);
    };
    svg.onpointerdown = located((spot, { button, pointerId }) => {
      if (button) return;
      svg.setPointerCapture(pointerId);
      this.#press = { spot, puts: this.held > 0 };
      if (!this.held) this.tap(nearestPeg(spot.x, board.pegs), spot);
    });
    svg.onpointermove = located((spot) => this.#drag(spot));
    svg.onpointerup = located((spot) => this.#drop(spot));
    svg.onpointercancel = () => this.release();
    // A finger that holds a disk does not scroll, even upwards. Anywhere else on the board it may.
    svg.addEventListener("touchstart", (event) => this.held && event.preventDefault(), { passive: false });
    cursor.watch(() => {
      this.held = 0;
    });
  }

  /** Pick up from a peg, or put down on it. @param {string} peg @param {DOMPoint} [spot] */
  tap(peg, spot) {
    const { held } = this;
    const board = this.#board;
    if (held) {
      if (board.position[held - 1] !== peg) this.#grip.put(held, peg);
      if (this.held) this.release(); // It was put back or refused.
    } else {
      this.held = this.#grip.pick(peg, spot);
      if (this.held) board.mark(this.held);
    }
  }

  release() {
    this.#press = null;
    if (this.held) this.#board.show(this.#board.position);
    this.held = 0;
  }

  /** @param {DOMPoint} spot */
  #drag({ x, y }) {
    const press = this.#press;
    if (!press || !this.held) return;
    press.drags ||= Math.hypot(x - press.spot.x, y - press.spot.y) > SLACK;
    const { top, svg } = this.#board;
    const across = Math.max(20, Math.min(x, svg.viewBox.baseVal.width - 20));
    if (press.drags) this.#board.place(this.held, across, Math.max(top, Math.min(y - 11, 0)));
  }

  /** @param {DOMPoint} spot */
  #drop({ x, y }) {
    const press = this.#press;
    this.#press = null;
    if (!press || !this.held) return;
    const { y: top, width, height } = this.#board.svg.viewBox.baseVal;
    const isNear = x > -REACH && x < width + REACH && y > top - REACH && y < top + height + REACH;
    const puts = press.puts || press.drags;
    if (puts && isNear) this.tap(nearestPeg(x, this.#board.pegs));
    else if (puts) this.release();
  }
}
