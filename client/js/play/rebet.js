// The bets that carry over from one round to the next.
import { inRound, store } from "../store.js";
import { STANDING_BETS } from "./resume.js";

/** @param {Bet[]} bets */
export const totalOf = (bets) =>
	bets.flatMap(({ bet, side_bets }) => [bet, ...Object.values(side_bets)]).reduce((sum, chips) => sum + chips, 0);

/** The whole chips that can be bet, with those of a bet that can still be changed. @param {Game} game */
export const availableChips = (game) =>
	Math.floor(game.bankroll ?? Infinity) + totalOf((game === store.game && store.scene?.placedBets) || []);

/** @param {Bet[]} bets */
const keyOf = (bets) => bets.map(({ bet, side_bets }) => [bet, Object.entries(side_bets).sort()]).join();

/** Whether the player has edited a bet that they have placed in a room. */
export const isBetChanged = () => !!store.scene?.placedBets && keyOf(store.scene.placedBets) !== keyOf(store.bets);

/** @type {(game: Game) => Bet[]} */
export function lastBets({ boxes, next_bet }) {
	if (!boxes.length) return [{ bet: next_bet, side_bets: {} }];
	return boxes.map(({ bet, side_bets }) => ({
		bet,
		side_bets: Object.fromEntries(side_bets.map((side) => [side.name, side.bet])),
	}));
}

/** Reduces the bets to fit the bankroll, covering the boxes from the left and then their side bets. @type {(bets: Bet[], game: Game) => Bet[]} */
export function affordable(bets, game) {
	let left = availableChips(game);
	const take = (/** @type {number} */ wanted, least = 1) => {
		const taken = left < least ? 0 : Math.min(wanted, left);
		left -= taken;
		return taken;
	};
	const boxes = bets.map((box) => ({ ...box, bet: take(box.bet, game.rules.min_bet) })).filter(({ bet }) => bet);
	for (const box of boxes) {
		const sides = Object.entries(box.side_bets).map(([name, chips]) => [name, take(chips)]);
		box.side_bets = Object.fromEntries(sides.filter(([, chips]) => chips));
	}
	return boxes.length ? boxes : [{ bet: game.next_bet, side_bets: {} }];
}

STANDING_BETS.of = (game) => (inRound(game) ? lastBets(game) : affordable(lastBets(game), game));
