// Notices about changes that happened outside this tab.
import { moveName, namingOf, resultReason, verdict } from "./play.js";
import { titleOf } from "./rules.js";

export const NOTICES = {
	back: "The server is back. Here is how the game stands.",
	expired: "Your sign-in has ended. Enter your name to go back to your game.",
	gone: "That game has ended or expired, so here is a new one.",
	goneInRound: "That game was ended elsewhere, and its hand played out for you. History has the result.",
	movedOn: "This game has moved on in another tab or on another device.",
	openGame: "Here is the game that you left.",
	openHand: "You have a hand open. Here it is.",
	quit: "This game was quit in another tab.",
	replaced: "You have changed games in another tab.",
	signedOutHere: "You are signed out on this computer.",
	waiting: "Waiting for the server…",
};

/** @param {Game} game */
export const playedOutNotice = (game) =>
	`Your hand at ${titleOf(game.table)} was played out for you. ${resultReason(game)} ${verdict(game).text}.`;

/** @param {Identity} identity as another tab has stored it */
export function playerChanged({ token, name }) {
	if (token) return `${name} has signed in, in another tab.`;
	return name ? NOTICES.expired : "You have signed out in another tab.";
}

/** @type {(before: Game, action: string, made: boolean) => string} */
export const moveNotice = (before, action, made) =>
	`Your last move (${action === "new" ? "new game" : moveName(action, namingOf(before))}) was ${made ? "made" : "not made"}.`;
