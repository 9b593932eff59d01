/** A move table for a path of any length: one window of rows, which follows the player. */

import say from "#phrases/solver";
import { control, find, findAll, part, write } from "../lib/dom.js";
import { number } from "../lib/words.js";
import { solutionOf } from "./linked.js";
import { tieRows } from "./move-rows.js";

const ROWS = 32n;
/** A printout has no buttons to turn the page, so it gets this many rows: all, or those from the current move on. */
const PRINTED_ROWS = 1023n;
const BLANK_ROW = '<tr><td><a href="#all-moves" tabindex="-1">-</a><td><b>-</b><td>-<td>-';

/** A row with what it shows, since asking the page is as slow as writing to it. @param {Element} row */
function adopt(row) {
  const cells = findAll(row, "a, b, td + td + td");
  const nodes = cells.map((cell) => /** @type {Text} */ (cell.firstChild));
  return { row, badge: cells[1], nodes, texts: nodes.map((node) => node.data) };
}

/** @param {HTMLElement} section @param {import("./hanoi-player.js").Player} player */
export function showMoveWindow(section, player) {
  const { cursor } = player;
  const scroller = find(section, ".scroller");
  /** @type {HTMLTableSectionElement} */
  const body = find(scroller, "tbody");
  const markRow = tieRows(section, player);
  let rows = [...body.rows].map(adopt);
  let shownPath = {};
  let skipped = 0n;

  /** @param {bigint} before How many moves come before the window. */
  function fill(before, most = ROWS) {
    const path = solutionOf(player);
    const left = path.length - before;
    const count = Number(left < most ? left : most);
    // Rows are rewritten in place, which is quicker than parsing new ones and keeps the focus.
    if (rows.length !== count) {
      if (scroller.matches(":focus-within")) scroller.focus({ preventScroll: true });
      body.innerHTML = BLANK_ROW.repeat(count);
      rows = [...body.rows].map(adopt);
    }
    let step = before;
    const moves = path.moves(before);
    for (const { row, badge, nodes, texts } of rows) {
      const { disk, source, target } = /** @type {import("../puzzle/solution.js").Move} */ (
        moves.next().value
      );
      row.id = `move-${++step}`;
      const label = number(disk);
      if (texts[1] !== label) badge.className = `d${disk}`;
      [number(step), label, source, target].forEach((text, column) => {
        if (texts[column] !== text) nodes[column].data = texts[column] = text;
      });
      row.classList.toggle("largest", disk === path.goal.length);
    }
    part(scroller, "table").classList.toggle("long-numbers", step > 1e6);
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
  const beforeCursor = () => ((cursor.step - 1n) / ROWS) * ROWS;
  addEventListener("beforeprint", () => {
    const { step, path } = cursor;
    const before = path.length <= PRINTED_ROWS ? 0n : step < path.length ? step : step - PRINTED_ROWS;
    fill(before, PRINTED_ROWS);
    const range = { first: before + 1n, last: before + BigInt(rows.length), total: path.length };
    write(section, ".on-paper", path.length > PRINTED_ROWS ? say("printed", range) : "");
  });
  addEventListener("afterprint", () => turnTo(beforeCursor()));
  cursor.watch(() => {
    if (beforeCursor() !== skipped || cursor.path !== shownPath) fill(beforeCursor());
    markRow();
  });
}
