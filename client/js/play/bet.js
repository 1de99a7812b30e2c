// The bet proposed for the next deal.
import { allows, now, update } from "../store.js";
import { amount } from "../words/numbers.js";
import { limits } from "../words/rules.js";

export const CHIPS = [100, 25, 5, 1];

export const mayBet = () => !now.busy && allows("deal") && !!now.game?.rules.betting;

/** @param {number} wanted */
export function setBet(wanted, staked = true) {
	if (!now.game || !mayBet()) return;
	const { rules } = now.game;
	const bet = Math.min(Math.max(Math.round(wanted), rules.min_bet), rules.max_bet);
	const held = staked && bet !== Math.round(wanted) ? `${limits(rules)} here. ` : "";
	const scene = now.scene && { ...now.scene, proposing: true };
	update({ bet, staked, scene, status: `${held}Your bet is ${amount(bet)}. Deal when you are ready.` });
}

/** @param {number} chip */
export const addChip = (chip) => setBet((now.staked ? now.bet : 0) + chip);

/** Steps down as chips would: 126, 125, 100, 75. */
export const lowerBet = () => setBet(now.bet - (CHIPS.find((chip) => chip < now.bet && now.bet % chip === 0) ?? 1));

export const clearBet = () => setBet(0, false);
