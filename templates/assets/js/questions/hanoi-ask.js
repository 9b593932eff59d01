/** <hanoi-ask>: a question whose answer is a whole number. */

import say from "#phrases/ask";
import { find, write } from "../lib/dom.js";
import { latin, readCount } from "../lib/words.js";

const TRIES = 2;

/** Any mark may group the thousands, since a whole number has no decimals. @param {string} text */
const readWhole = (text) =>
  /^\d{1,3}([.,\s'’])\d{3}(\1\d{3})*$/.test(latin(text))
    ? BigInt(latin(text).replace(/\D/g, ""))
    : readCount(text);

class Ask extends HTMLElement {
  connectedCallback() {
    const answer = BigInt(`${this.dataset.answer}`);
    /** @type {HTMLInputElement} */
    const field = find(this, "input");
    const key = find(this, "details");
    const misses = new Set();
    /** @param {"open" | "wrong" | "right"} state @param {string} text */
    const show = (state, text = "") => {
      this.dataset.ask = state;
      write(this, "[role=status]", text);
      key.hidden = state === "right" || misses.size < TRIES;
    };
    const check = () => {
      const text = field.value.trim();
      const guess = readWhole(text);
      if (guess === null) return show("open", text && say("no_number"));
      if (guess === answer) return show("right", say("right"));
      misses.add(guess);
      show("wrong", say(guess > answer ? "many" : "few"));
    };
    field.oninput = () => (readWhole(field.value.trim()) === answer ? check() : show("open"));
    field.onchange = find(this, "button").onclick = check;
    field.onkeydown = ({ key }) => {
      if (key === "Enter") check();
    };
    show("open");
  }
}

customElements.define("hanoi-ask", Ask);
