/** A move table for a path of any length: one window of rows, which follows the player. */

import { control, find, findAll } from "./dom.js";
import { tieRows } from "./move-rows.js";
import { number } from "./words.js";

const ROWS = 32n;
const BLANK_ROW = '<tr><td><a href="#all-moves" tabindex="-1">-</a><td><b>-</b><td>-<td>-';

/** @param {Element} cell @param {string} text @returns {boolean} Whether the text is new. */
function rewrite(cell, text) {
  const node = /** @type {Text} */ (cell.firstChild);
  const isNew = node.data !== text;
  if (isNew) node.data = text;
  return isNew;
}

/** @param {HTMLElement} section @param {import("./hanoi-player.js").Player} player */
export function showMoveWindow(section, player) {
  const { cursor } = player;
  const scroller = find(section, ".scroller");
  /** @type {HTMLTableSectionElement} */
  const body = find(scroller, "tbody");
  const markRow = tieRows(scroller, player);
  const findRows = () => [...body.rows].map((row) => ({ row, cells: findAll(row, "a, b, td + td + td") }));
  let rows = findRows();
  let shownPath = {};
  let skipped = 0n;

  /** @param {bigint} before How many moves come before the window. */
  function fill(before) {
    const { path } = cursor;
    const left = path.length - before;
    const count = Number(left < ROWS ? left : ROWS);
    // Rows are rewritten in place, which is quicker than parsing new ones and keeps the focus.
    if (rows.length !== count) {
      if (scroller.matches(":focus-within")) scroller.focus({ preventScroll: true });
      body.innerHTML = BLANK_ROW.repeat(count);
      rows = findRows();
    }
    let step = before;
    for (const { row, cells } of rows) {
      const { disk, source, target } = path.moveAt(++step);
      const [link, badge, from, to] = cells;
      row.id = `move-${step}`;
      rewrite(link, number(step));
      rewrite(from, source);
      rewrite(to, target);
      if (rewrite(badge, `${disk}`)) badge.className = `d${disk}`;
      row.classList.toggle("largest", disk === path.goal.length);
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
