// The bet proposed for the next deal.
import { cue } from "../dom.js";
import { allows, now, update } from "../store.js";
import { amount } from "../words/numbers.js";
import { limits } from "../words/rules.js";

export const CHIPS = [100, 25, 5, 1];

export const mayBet = () => !now.busy && allows("deal") && !!now.game?.rules.betting;

/** Chips stop at the table's limits. @param {number} wanted */
function setBet(wanted, staked = true) {
	if (!now.game || !mayBet()) return;
	const { rules } = now.game;
	const bet = Math.min(Math.max(wanted, rules.min_bet), rules.max_bet);
	const held = staked && bet !== wanted ? `${limits(rules)} here. ` : "";
	cue("chip");
	const scene = now.scene && { ...now.scene, proposing: true };
	update({
		bet,
		staked,
		mistyped: false,
		scene,
		status: `${held}Your bet is ${amount(bet)}. Deal when you are ready.`,
	});
}

/** A typed bet is taken as it is, or not at all. @param {number} typed */
export function typeBet(typed) {
	if (!now.game || !mayBet()) return;
	const { min_bet, max_bet } = now.game.rules;
	if (Number.isInteger(typed) && typed >= min_bet && typed <= max_bet) setBet(typed);
	else refuseBet();
}

export function refuseBet() {
	if (now.game) update({ mistyped: true, status: `${limits(now.game.rules)} here, in whole chips. Change your bet.` });
}

/** Goes back to the last bet that was taken. */
export const restoreBet = () => setBet(now.bet, now.staked);

/** @param {number} chip */
export const addChip = (chip) => setBet((now.staked && !now.mistyped ? now.bet : 0) + chip);

/** Steps down as chips would: 126, 125, 100, 75. */
export const lowerBet = () => setBet(now.bet - (CHIPS.find((chip) => chip < now.bet && now.bet % chip === 0) ?? 1));

export const clearBet = () => setBet(0, false);
