// The selected side bet's pay table, and the side bets' expected values for the remaining cards.

import { api } from "../api/http.js";
import { retry } from "../api/problem.js";
import { find, make, write } from "../dom.js";
import { checkForChanges } from "../play/session.js";
import { allows, isBetting, isCurrentFor, store, subscribe, update } from "../store.js";
import { amount, percent } from "../text/numbers.js";
import { edge } from "../text/odds.js";
import { sideBet } from "../text/rules.js";

const plaque = find("#pay-table");
/** The game whose outlook was last requested. @type {Game | null} */
let requested = null;
let drawn = "";

subscribe(async () => {
	const wanted =
		store.preferences.odds && allows("deal") && store.game?.rules.side_bets.length && !store.scene?.dealing;
	const game = wanted ? store.game : null;
	if (game === requested) return;
	requested = game;
	if (!game) return;
	const outlook = await retry(() => api.outlook(game.id), {
		wanted: () => requested === game,
		failed: ({ transient }) => transient || checkForChanges(),
	});
	if (requested !== game) return;
	if (outlook && isCurrentFor(game, outlook.version)) update({ outlook });
	else checkForChanges();
});

/** @param {string} name */
function draw(name) {
	const { title, description, results } = sideBet(name);
	const outlook = store.preferences.odds ? store.outlook : null;
	const odds = outlook?.side_bets?.find((side) => side.name === name);
	const shows = JSON.stringify([name, odds, !outlook]);
	if (shows === drawn) return;
	drawn = shows;
	write("#pay-table strong", title);
	write("#pay-table small", description);
	write("#pay-edge", odds ? `${edge(odds.ev)} for the cards left` : outlook ? "Too few cards are left for odds" : "");
	const lines = results.map(({ result, label, pays }) => {
		const chance = odds?.results.find((line) => line.result === result)?.chance;
		const pay = make("b", {}, amount(pays), make("i", {}, " to 1"));
		return make("li", {}, make("span", {}, label), " ", pay, " ", make("i", {}, odds ? percent(chance ?? 0) : ""));
	});
	find("#pay-table ul").replaceChildren(...lines);
}

subscribe(() => {
	plaque.hidden = !store.spot.name || !isBetting() || !!store.scene?.dealing;
	if (!plaque.hidden) draw(store.spot.name);
});
