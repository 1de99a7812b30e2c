// What bets add to the text of a round.
import { availableChips, lastBets, totalOf } from "../play/rebet.js";
import { isBroke } from "../store.js";
import { amount } from "../text/numbers.js";
import { BET_NOTES, moveName, namingOf } from "../text/play.js";

/** The results of insurance and side bets, each with a leading space. @param {Game} game */
function sideResults({ insurance, boxes }) {
	const sides = boxes.flatMap((box) => box.side_bets).reduce((sum, { net }) => sum + (net ?? 0), 0);
	const insured = insurance?.net ?? 0;
	return (
		(insured ? ` Insurance ${insured > 0 ? "pays" : "loses"} ${amount(Math.abs(insured))}.` : "") +
		(sides ? ` Side bets ${sides > 0 ? "pay" : "lose"} ${amount(Math.abs(sides))}.` : "")
	);
}

/** A note on what the bankroll no longer covers, with a leading space. @param {Game} game */
function shortage(game) {
	const { bankroll, active_hand, unaffordable_moves: moves } = game;
	if (bankroll === null) return "";
	if (isBroke(game)) return " You are out of chips.";
	if (!game.allowed_actions.length) return "";
	if (active_hand === null)
		return totalOf(lastBets(game)) > bankroll ? ` Bets cut to your last ${amount(availableChips(game))}.` : "";
	const names = moves.map((move) => moveName(move, namingOf(game)));
	return moves.length ? ` Too few chips to ${names.join(" or ")}.` : "";
}

Object.assign(BET_NOTES, { sideResults, shortage });
