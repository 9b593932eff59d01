/** A move table for a path of any length: one window of rows, which follows the player. */

import { control, find } from "./dom.js";
import { tieRows } from "./move-rows.js";
import { number } from "./words.js";

const ROWS = 32n;
const BLANK_ROW = '<tr><td><a tabindex="-1">-</a><td><b>-</b><td>-<td>-';

/** @param {HTMLElement} section @param {import("./hanoi-player.js").Player} player */
export function showMoveWindow(section, player) {
  const { cursor } = player;
  const scroller = find(section, ".scroller");
  /** @type {HTMLTableSectionElement} */
  const body = find(scroller, "tbody");
  const markRow = tieRows(scroller, player);
  let shownPath = {};
  let skipped = 0n;

  /** @param {bigint} before How many moves come before the window. */
  function fill(before) {
    const { path } = cursor;
    const left = path.length - before;
    const count = Number(left < ROWS ? left : ROWS);
    // Rows are rewritten in place, which is quicker than parsing new ones and keeps the focus.
    if (body.rows.length !== count) {
      if (scroller.matches(":focus-within")) scroller.focus({ preventScroll: true });
      body.innerHTML = BLANK_ROW.repeat(count);
    }
    let step = before;
    for (const row of body.rows) {
      const { disk, source, target } = path.moveAt(++step);
      const parts = [...row.cells].map((cell) => cell.firstElementChild ?? cell);
      for (const [index, text] of [number(step), `${disk}`, source, target].entries()) {
        /** @type {Text} */ (parts[index].firstChild).data = text;
      }
      row.id = `move-${step}`;
      row.className = disk === path.goal.length ? "largest" : "";
      parts[0].setAttribute("href", `#${row.id}`);
      parts[1].className = `d${disk}`;
    }
    find(scroller, "table").classList.toggle("long-numbers", step > 1e6);
    control(section, "earlier").ariaDisabled = `${!before}`;
    control(section, "later").ariaDisabled = `${before + ROWS >= path.length}`;
    shownPath = path;
    skipped = before;
  }

  /** @param {bigint} before */
  function turnTo(before) {
    if (before < 0n || before >= cursor.path.length) return;
    fill(before);
    scroller.scrollTop = 0;
    markRow();
  }

  control(section, "earlier").onclick = () => turnTo(skipped - ROWS);
  control(section, "later").onclick = () => turnTo(skipped + ROWS);
  cursor.watch(() => {
    const before = ((cursor.step - 1n) / ROWS) * ROWS;
    if (before !== skipped || cursor.path !== shownPath) fill(before);
    markRow();
  });
}
