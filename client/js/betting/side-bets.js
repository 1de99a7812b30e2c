// The chosen side bet's pay table, and what the side bets are worth with the cards that are left.
import { retry } from "../api/patience.js";
import { api } from "../api/routes.js";
import { find, make, write } from "../dom.js";
import { catchUp } from "../play/session.js";
import { allows, holdsFor, now, update, watch } from "../store.js";
import { amount, edge, percent } from "../words/numbers.js";
import { sideBet } from "../words/rules.js";

const plaque = find("#pay-table");
/** The game whose outlook is on its way, or there. @type {Game | null} */
let awaited = null;
let drawn = "";

watch(async () => {
	const wanted = now.preferences.odds && allows("deal") && now.game?.rules.side_bets.length && !now.scene?.dealing;
	const game = wanted ? now.game : null;
	if (game === awaited) return;
	awaited = game;
	if (!game) return;
	const outlook = await retry(() => api.outlook(game.id), {
		wanted: () => awaited === game,
		failed: ({ transient }) => transient || catchUp(),
	});
	if (awaited !== game) return;
	if (outlook && holdsFor(game, outlook.version)) update({ outlook });
	else catchUp();
});

/** @param {string} name */
function draw(name) {
	const { title, description, results } = sideBet(name);
	const outlook = now.preferences.odds ? now.outlook : null;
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

watch(() => {
	plaque.hidden = !now.spot.name || !allows("deal") || !!now.scene?.dealing;
	if (!plaque.hidden) draw(now.spot.name);
});
