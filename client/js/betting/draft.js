// Carries bets that have not been dealt yet across a reload.
import { standingBets } from "../play/resume.js";
import { recall, remember } from "../storage.js";
import { actedIn, mayBet, now, watch } from "../store.js";
import { propose } from "./bets.js";

const KEY = "draft bets";

/** A draft is valid until the player's next action in its game. @param {Game} game */
const stampOf = (game) => `${game.id} ${actedIn(game).times}`;

let draft = recall(KEY, { stamp: "", changes: {} });

addEventListener("pagehide", () => {
	const { game, bets, spot, staked } = now;
	if (!game || JSON.stringify(bets) === JSON.stringify(standingBets(game).bets)) return;
	remember(KEY, { stamp: stampOf(game), changes: { bets, spot, staked } });
});

watch(() => {
	if (!now.game || !mayBet() || draft.stamp !== stampOf(now.game)) return;
	const { changes } = draft;
	draft = { stamp: "", changes: {} };
	remember(KEY, draft);
	propose(changes);
});
