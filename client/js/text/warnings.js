// What a game holds, and what the player would lose with it. A warning is "" if there is no need to ask.
import { hasScore, inRound, isOpenRanked } from "../store.js";
import { amount, signed } from "./numbers.js";

/** Whether the game differs from a new one. @param {Game} game */
export const hasProgress = (game) => hasScore(game) || inRound(game);

/** "2,018 chips, score 5–3, a hand in play" @param {Game} game */
export function holdings(game) {
	const { bankroll, balance, rules, scores } = game;
	const chips = bankroll === null ? `balance ${signed(balance)}` : `${amount(bankroll)} chips`;
	const parts = [
		rules.betting && chips,
		`score ${scores.player}–${scores.dealer}`,
		(game.room ? hasHandInPlay(game) : inRound(game)) && "a hand in play",
	];
	return parts.filter(Boolean).join(", ");
}

/** A ranked round counts even if it is left. @param {Game | null} game */
export const openRoundWarning = (game) =>
	isOpenRanked(game) ? "Your hand will go into your record as if you had stayed." : "";

/** @param {Game} game */
export const discardWarning = (game) =>
	hasProgress(game) ? `This game ends for good: ${holdings(game)}. ${openRoundWarning(game)}` : "";

/** @param {Game | null} seat */
export const hasHandInPlay = (seat) => seat?.room?.phase === "playing" && seat.hands.length > 0;

/** @param {Game | null} seat */
export function leaveSeatWarning(seat) {
	if (!seat) return "";
	const counts = seat.round_ranked ? ", and counts in your record" : "";
	const hand = hasHandInPlay(seat) ? `Your hand stays as it is${counts}.` : "";
	return `You give up your seat${hasProgress(seat) ? ` for good: ${holdings(seat)}` : ""}. ${hand}`.trim();
}
