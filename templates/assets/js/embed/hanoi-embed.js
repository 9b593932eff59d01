/** <hanoi-embed>: the player alone, for an iframe. */

import sayQuery from "#phrases/query";
import say from "#phrases/search";
import { setQuery } from "../lib/address.js";
import { find, write } from "../lib/dom.js";
import { writeQuery } from "../lib/links.js";
import { attempt, underRules } from "../lib/query.js";
import { playerIn } from "../player/hanoi-player.js";
import { openLinked, solutionOf } from "../player/linked.js";
import { showRules } from "../player/rules-view.js";
import { solve } from "../puzzle/variants.js";

class Embed extends HTMLElement {
  connectedCallback() {
    const player = playerIn(this);
    const warn = () => solutionOf(player).way.isGuess && write(this, "[role=alert]", say("guess"));
    showRules(document.body, player, (variant) => {
      const { goal } = player.cursor.path;
      const change = () => player.jump(0n, solve(underRules(solutionOf(player), variant)));
      if (!attempt(find(this, "[role=alert]"), change)) return;
      const [peg] = player.cursor.path.goal;
      if (peg !== goal[0]) player.refuse(sayQuery("goal_moved", { peg }));
      warn();
    });
    openLinked(player, find(this, "[role=alert]"));
    warn();
    player.cursor.watch(() => {
      warn();
      setQuery(writeQuery(solutionOf(player), player.cursor.step));
    });
  }
}

customElements.define("hanoi-embed", Embed);
