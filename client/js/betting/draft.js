// Carries bets that have not been dealt yet across a reload.
import { defaultBets } from "../play/resume.js";
import { readStored, writeStored } from "../storage.js";
import { allows, mayBet, ownActions, store, subscribe } from "../store.js";
import { showBets } from "./bets.js";

const KEY = "draft bets";

/** A draft is valid until the player's next action in its game. @param {Game} game */
const stampOf = (game) => `${game.id} ${ownActions(game).times}`;

let draft = readStored(KEY, { stamp: "", changes: {} });

addEventListener("pagehide", () => {
	const { game, bets, spot, editedSpots } = store;
	if (!game || !allows("deal")) return;
	if (JSON.stringify(bets) === JSON.stringify(defaultBets(game).bets)) return;
	writeStored(KEY, { stamp: stampOf(game), changes: { bets, spot, editedSpots } });
});

subscribe(() => {
	if (!store.game || !mayBet() || draft.stamp !== stampOf(store.game)) return;
	const { changes } = draft;
	draft = { stamp: "", changes: {} };
	writeStored(KEY, draft);
	showBets(changes);
});
