/** A move table for a path of any length: one window of rows, which follows the player. */

import { control, find } from "./dom.js";
import { tieRows } from "./move-rows.js";
import { number } from "./words.js";

const ROWS = 32n;

/** @param {HTMLElement} section @param {import("./hanoi-player.js").Player} player */
export function showMoveWindow(section, player) {
  const { cursor } = player;
  const scroller = find(section, ".scroller");
  const markRow = tieRows(scroller, player);
  let shownPath = {};
  let skipped = 0n;

  /** @param {bigint} before How many moves come before the window. */
  function fill(before) {
    const { path } = cursor;
    const disks = path.goal.length;
    let rows = "";
    for (let count = before + 1n; count <= before + ROWS && count <= path.length; count++) {
      const { disk, source, target } = path.moveAt(count);
      rows += `<tr id="move-${count}" class="${disk === disks ? "largest" : ""}"><td><a href="#move-${count}" tabindex="-1">${number(count)}</a><td><b class="d${disk}">${disk}</b><td>${source}<td>${target}`;
    }
    if (scroller.matches(":focus-within")) scroller.focus({ preventScroll: true });
    find(scroller, "tbody").innerHTML = rows;
    find(scroller, "table").classList.toggle("long-numbers", path.length > 1e6);
    scroller.scrollTop = 0;
    control(section, "earlier").ariaDisabled = `${!before}`;
    control(section, "later").ariaDisabled = `${before + ROWS >= path.length}`;
    shownPath = path;
    skipped = before;
  }

  control(section, "earlier").onclick = () => skipped && fill(skipped - ROWS);
  control(section, "later").onclick = () => skipped + ROWS < cursor.path.length && fill(skipped + ROWS);
  cursor.watch(() => {
    const before = ((cursor.step - 1n) / ROWS) * ROWS;
    if (before !== skipped || cursor.path !== shownPath) fill(before);
    markRow();
  });
}
