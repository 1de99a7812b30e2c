// Warnings about what leaving a game would lose. Each returns "" if no confirmation is needed.
import { hasScore, inRound } from "../store.js";

const MID_ROUND = "You are in the middle of a round.";

/** @type {(game: Game | null, unranked?: string) => string} */
export function openRoundWarning(game, unranked = "") {
	if (!inRound(game)) return "";
	return `${MID_ROUND} ${game?.ranked ? "It will go into your record as if you had stayed." : unranked}`;
}

/** @param {Game} game */
export const quitWarning = (game) => openRoundWarning(game, "It will go into the final score as if you had stayed.");

/** @param {Game} game */
export function startOverWarning(game) {
	const score = hasScore(game) ? `The score, ${game.scores.player}–${game.scores.dealer}, goes back to 0–0.` : "";
	return `${openRoundWarning(game)} ${score}`.trim();
}

/** @param {Game | null} game */
export const leaveSeatWarning = (game) =>
	game?.room?.phase === "playing" && game.hands.length ? `${MID_ROUND} Your hand stays as it is, and counts.` : "";

/** @param {number} seats in rooms that this tab does not show */
export const otherSeatsWarning = (seats) =>
	seats
		? `You give up your ${seats > 1 ? `seats in ${seats} rooms` : "seat in a room"}. A hand there stays as it is.`
		: "";

/** @type {(midRound: boolean, signedIn: boolean) => string} */
export function changePlayerWarning(midRound, signedIn) {
	return midRound ? `${MID_ROUND} ${signedIn ? "The hand will wait until you sign in again." : ""}` : "";
}
