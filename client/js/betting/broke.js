// The "Out of chips" message, with the game's statistics.
import { find, write } from "../dom.js";
import { isBroke, store, subscribe } from "../store.js";
import { togglePlaque } from "../table/plaques.js";
import { amount, plural } from "../text/numbers.js";

subscribe(() => {
	const { game } = store;
	togglePlaque("#broke", isBroke() && !store.scene?.dealing);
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
