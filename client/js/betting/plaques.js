// The plaques of a table with bets: the offers of insurance and early surrender, and "Out of chips".
import { find, write } from "../dom.js";
import { isBroke, store, subscribe } from "../store.js";
import { togglePlaque } from "../table/felt.js";
import { amount, plural } from "../text/numbers.js";

/** @param {Game} game */
function drawQuestion({ boxes, active_box, costs }) {
	const box = boxes.length > 1 ? ` box ${(active_box ?? 0) + 1}` : "";
	write("#surrender strong", `Surrender${box}?`);
	write("#insurance strong", box ? `Insure${box}?` : "Insurance?");
	write("#insurance small", `Costs ${amount(costs.insure ?? 0)}. Pays 2 to 1.`);
}

subscribe(() => {
	const { game, scene } = store;
	const phase = scene?.dealing ? "" : game?.phase;
	if (game) drawQuestion(game);
	togglePlaque("#surrender", phase === "surrender");
	togglePlaque("#insurance", phase === "insurance");
	togglePlaque("#broke", isBroke() && !scene?.dealing);
	if (!game || find("#broke").hidden) return;
	const { buy_in, bankroll, round, scores, rules } = game;
	const rest = bankroll ? `The last ${amount(bankroll)} will not cover a bet of ${amount(rules.min_bet)}.` : "";
	const hands = `Hands: ${amount(scores.player)} won, ${amount(scores.dealer)} lost, ${amount(scores.pushes)} pushed.`;
	const chips = plural(buy_in ?? 0, "chip");
	// In a room, `round` also counts rounds played before this player sat down.
	write("#broke-run", game.room ? `You sat down with ${chips}.` : `${chips} lasted ${plural(round, "round")}.`);
	write("#broke-hands", hands);
	write("#broke-rest", rest);
});
