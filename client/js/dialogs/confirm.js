// Asks before the player leaves a game. Each warning says what would be lost, or is "" if there is no need to ask.
import { find, write } from "../dom.js";
import { hasScore, inRound, stageKey, store, subscribe } from "../store.js";
import { frame } from "./frame.js";

const dialog = frame(find("#confirm-dialog", HTMLDialogElement));
let isOutdated = () => false;

/**
 * Asks for confirmation unless `warning` is empty. The dialog closes by itself if the game moves on.
 * @type {(question: string, confirmLabel: string, warning: string, game: Game | null) => Promise<boolean>}
 */
export async function askToConfirm(question, confirmLabel, warning, game) {
	if (!warning) return true;
	write("#confirm-title", question);
	write("#confirm-text", warning.trim());
	write("#confirm-yes", confirmLabel);
	const isLater = () => (store.game?.version ?? 0) > (game?.version ?? 0) && stageKey(store.game) !== stageKey(game);
	isOutdated = () => store.game?.id !== game?.id || isLater();
	dialog.returnValue = "";
	dialog.showModal();
	await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
	return dialog.returnValue === "yes";
}

subscribe(() => dialog.open && isOutdated() && dialog.close(""));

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
