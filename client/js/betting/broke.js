// The end of a bankroll, with the game's figures.
import { find, write } from "../dom.js";
import { isBroke, now, watch } from "../store.js";
import { plaque } from "../table/plaques.js";
import { amount, plural } from "../words/numbers.js";

watch(() => {
	const { game } = now;
	plaque("#broke", isBroke() && !now.scene?.dealing);
	if (!game || find("#broke").hidden) return;
	const { buy_in, bankroll, round, scores, rules } = game;
	const rest = bankroll ? `The last ${amount(bankroll)} will not cover a bet of ${amount(rules.min_bet)}.` : "";
	const hands = `Hands: ${amount(scores.player)} won, ${amount(scores.dealer)} lost, ${amount(scores.pushes)} pushed.`;
	const chips = plural(buy_in ?? 0, "chip");
	// A seat's `round` is the room's, which may have played many without it.
	write("#broke-run", game.room ? `You sat down with ${chips}.` : `${chips} lasted ${plural(round, "round")}.`);
	write("#broke-hands", hands);
	write("#broke-rest", rest);
});
