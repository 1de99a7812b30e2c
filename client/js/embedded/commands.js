// Limits the commands to those that play the game. The rest belong to the full page.
import { act } from "../play/actions.js";
import { isBroke, store } from "../store.js";
import { AVAILABLE, COMMANDS } from "../window/commands.js";

const MOVES = "deal hit stay double split surrender insure decline";
const BETS = "addBox rebet changeBet takeBack";
const ids = new Set(`${MOVES} ${BETS} new sit`.split(" "));

AVAILABLE.has = (id) => ids.has(id);

// Only a player who is out of chips can start again, so there is nothing to confirm.
Object.assign(COMMANDS.new, { run: () => act("new"), enabled: () => !store.busy && isBroke() });
