/** A player's slider. */

import { find } from "../lib/dom.js";
import { attachSlider } from "../lib/slider.js";

/** A range input cannot count to 2⁶⁴, so a longer path gets this many notches instead of single moves. */
const NOTCHES = 10000n;

/** @param {import("./hanoi-player.js").Player} player */
export function attachScrubber(player) {
  const { cursor } = player;
  /** @type {HTMLInputElement} */
  const scrubber = find(player, "[type=range]");
  let notches = 0n;

  function draw() {
    const total = cursor.path.length;
    notches = total < NOTCHES ? total : NOTCHES;
    scrubber.max = `${notches}`;
    scrubber.value = `${total && (cursor.step * notches + total / 2n) / total}`;
    scrubber.ariaValueText = player.count;
  }

  /** @param {number} notch */
  const slideTo = (notch) => player.jump(notches && (cursor.path.length * BigInt(notch)) / notches);

  attachSlider(scrubber, slideTo, draw);
  cursor.watch(draw);
}
