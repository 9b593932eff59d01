/** <hanoi-embed>: the player alone, for an iframe. */

import { find } from "./dom.js";
import { playerIn } from "./hanoi-player.js";
import { followAddress } from "./linked-player.js";

followAddress(playerIn(document), find(document, "hanoi-embed > [role=alert]"));
