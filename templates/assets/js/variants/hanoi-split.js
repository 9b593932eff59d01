/** <hanoi-split>: the reader chooses how many large disks cross on three pegs, and sees what that costs. */

import { recall, remember } from "../lib/address.js";
import { control, find, findAll, write } from "../lib/dom.js";
import { attachSlider } from "../lib/slider.js";
import { BoardView } from "../player/board-view.js";
import { RULES } from "../puzzle/rules.js";

class Split extends HTMLElement {
  connectedCallback() {
    const slider = control(this, "split");
    const board = new BoardView(find(this, ".board"));
    const rows = findAll(this, "tbody tr");
    let chosen = recall(this)?.split ?? +slider.value;
    /** @param {number} split */
    const show = (split) => {
      const { position = "", sum = "" } = rows[split - 1].dataset;
      slider.value = `${split}`;
      slider.ariaValueText = sum;
      board.show(position, RULES["four-pegs"].pegs);
      write(this, "output", sum);
      for (const row of rows) row.ariaCurrent = `${row === rows[split - 1]}`;
    };
    /** @param {number} split */
    const choose = (split) => {
      chosen = split;
      show(split);
      remember(this, { split });
    };
    attachSlider(slider, choose, () => show(chosen));
    for (const [at, row] of rows.entries()) row.onclick = () => choose(at + 1);
    show(chosen);
  }
}

customElements.define("hanoi-split", Split);
