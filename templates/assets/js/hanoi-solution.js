/** <hanoi-solution>: the player and the complete table of a solution page. */

import { parameters, setQuery } from "./address.js";
import { find, findAll } from "./dom.js";
import { playerIn } from "./hanoi-player.js";
import { tieRows } from "./move-rows.js";

const stage = find(document, "hanoi-solution");
const player = playerIn(stage);
const { cursor } = player;
cursor.watch(tieRows(find(stage, ".scroller"), player));

// Following these links would scroll the page as well, and take the board out of sight.
for (const link of findAll(stage, ".chips a")) {
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    player.jumpToTyped(link.textContent);
  };
}

const anchoredStep = () => location.hash.match(/^#move-(\d+)$/)?.[1];
const firstStep = anchoredStep() ?? parameters.get("step");
if (firstStep) player.jumpToTyped(firstStep);

cursor.watch(() => setQuery(cursor.step ? `step=${cursor.step}` : ""));
addEventListener("hashchange", () => {
  const step = anchoredStep();
  if (step) player.jumpToTyped(step);
});
