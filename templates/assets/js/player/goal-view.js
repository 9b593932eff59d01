/** A puzzle's goal: in words, and as a small board unless it is a tower. */

import say from "#phrases/goal";
import { find, part, write } from "../lib/dom.js";
import { towerPeg } from "../puzzle/rules.js";
import { BoardView } from "./board-view.js";

/** @param {HTMLElement} tool @param {import("./hanoi-player.js").Player} player */
export function showGoal(tool, { cursor }) {
  const board = new BoardView(find(tool, ".goal-board .board"));
  cursor.watch(() => {
    const { goal, variant } = cursor.path;
    const peg = towerPeg(goal);
    write(tool, "p.goal", say(peg ? "tower" : "position", { peg }));
    part(tool, ".goal-board").hidden = !!peg;
    if (!peg) board.show(goal, variant.pegs);
  });
}
