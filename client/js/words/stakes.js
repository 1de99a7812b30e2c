// What leaving a game would cost. Each gives "" where there is nothing to lose, and so nothing to ask.
import { hasScore, inRound } from "../store.js";

const MID_ROUND = "You are in the middle of a round.";

/** @type {(game: Game | null, unranked?: string) => string} */
export function roundAtStake(game, unranked = "") {
	if (!inRound(game)) return "";
	return `${MID_ROUND} ${game?.ranked ? "It will go into your record as if you had stayed." : unranked}`;
}

/** @param {Game} game */
export const quittingStakes = (game) => roundAtStake(game, "It will go into the final score as if you had stayed.");

/** @param {Game} game */
export function startingOverStakes(game) {
	const score = hasScore(game) ? `The score, ${game.scores.player}–${game.scores.dealer}, goes back to 0–0.` : "";
	return `${roundAtStake(game)} ${score}`.trim();
}

/** @param {Game | null} game */
export const seatStakes = (game) =>
	game?.room?.phase === "playing" && game.hands.length ? `${MID_ROUND} Your hand stays as it is, and counts.` : "";

/** @param {number} seats in rooms that this tab does not show */
export const otherSeatsStakes = (seats) =>
	seats
		? `You give up your ${seats > 1 ? `seats in ${seats} rooms` : "seat in a room"}. A hand there stays as it is.`
		: "";

/** @type {(midRound: boolean, signedIn: boolean) => string} */
export function changingPlayerStakes(midRound, signedIn) {
	return midRound ? `${MID_ROUND} ${signedIn ? "The hand will wait until you sign in again." : ""}` : "";
}
