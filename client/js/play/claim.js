// Gives a player who has just signed in the games and seats that they had as a guest. The list of them is stored, so
// an interrupted claim continues after a reload.

import { api } from "../api/http.js";
import { nullOn } from "../api/problem.js";
import { askWhichToKeep } from "../dialogs/keep.js";
import { isPlayed } from "../store.js";
import { hasProgress } from "../text/warnings.js";
import { allGames, isAt } from "./games.js";
import { readIdentity, saveIdentity } from "./identity.js";
import { queueDeletion, sendQueued } from "./outbox.js";

const GAME_NOT_CLAIMED = "You have kept both. The guest’s game waits until you sign out.";
const SEAT_NOT_CLAIMED = "You have kept both. This seat is still a guest’s, so its hands do not count in your record.";
const REFUSED = "The server could not move a guest’s game to your name, so its hands do not count in your record.";

/** Whether a player can have only one of the two. @type {(a: Game, b: Game) => boolean} */
const clash = (a, b) => (a.room || b.room ? a.room?.id === b.room?.id : isAt(a, b));

/** @param {Game} game */
async function discard(game) {
	// A room's version changes with every other player's move.
	queueDeletion(game.room ? { id: game.id } : game);
	await sendQueued();
}

/** Makes the page show the player's own game where it showed the guest's. With none, it looks for one. @type {(guests: Game, own?: Game) => void} */
function showInstead({ id, room }, own) {
	const { game, rooms } = readIdentity();
	if (room && own) saveIdentity({ rooms: { ...rooms, [room.id]: own.id } });
	if (game === id) saveIdentity({ game: own?.id ?? "" });
}

/** Asks only if both have something to lose. @type {(guests: Game, rival: Game) => Promise<Game | undefined>} */
async function chooseBetween(guests, rival) {
	if (!hasProgress(guests)) return rival;
	return hasProgress(rival) ? askWhichToKeep(guests, rival) : guests;
}

/** Returns a notice for the player, or "". @param {Game} guests */
async function claim(guests) {
	const own = (await allGames()).filter(({ id }) => id !== guests.id);
	// A returning player wants the game that they left, not an untouched one.
	if (!guests.room && !isPlayed(guests) && own.some(isPlayed)) {
		showInstead(guests);
		return discard(guests).then(() => "");
	}
	const rival = own.find((game) => clash(game, guests));
	const kept = rival ? await chooseBetween(guests, rival) : guests;
	if (!readIdentity().claims.includes(guests.id)) return ""; // another tab has dealt with it
	if (!kept && guests.room) return SEAT_NOT_CLAIMED;
	if (kept !== guests) showInstead(guests, rival);
	if (!kept) return GAME_NOT_CLAIMED;
	if (rival) await discard(kept === guests ? rival : guests);
	// A 429 means that this address has too many games, which retrying would not change.
	const claimed = kept === rival || (await api.claim(guests.id).catch(nullOn(401, 403, 404, 409, 429)));
	return claimed ? "" : REFUSED;
}

/** Returns a notice for the player, or "". */
export async function claimGuestGames() {
	let notice = "";
	while (readIdentity().claims.length) {
		const [id] = readIdentity().claims;
		const game = await api.game(id).catch(nullOn(401, 403, 404));
		if (game && !game.player) notice = (await claim(game)) || notice;
		saveIdentity({ claims: readIdentity().claims.filter((other) => other !== id) });
	}
	return notice;
}
