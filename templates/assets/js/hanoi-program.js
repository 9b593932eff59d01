/** <hanoi-program>: a listing with a button that copies it. */

import { copy } from "./clipboard.js";
import { find, findAll } from "./dom.js";

for (const program of findAll(document, "hanoi-program")) {
  find(program, "button").onclick = () =>
    copy(`${find(program, "pre").textContent}\n`, find(program, "[role=status]"));
}
