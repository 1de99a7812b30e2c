// Gives a player who has just signed in the games and seats that they had as a guest. The claims and the player's choices
// are stored, and each step is safe to repeat, so a lost request, a reload or a second tab changes nothing.

import { api } from "../api/http.js";
import { nullOn } from "../api/problem.js";
import { askWhichToKeep } from "../dialogs/keep.js";
import { isPlayed, store } from "../store.js";
import { hasProgress } from "../text/warnings.js";
import { allGames, isAt } from "./games.js";
import { readIdentity, saveIdentity } from "./identity.js";

const GAME_NOT_CLAIMED = "You have kept both. The guest’s game waits until you sign out.";
const SEAT_NOT_CLAIMED = "You have kept both. This seat is still a guest’s, so its hands do not count in your record.";
const REFUSED = "The server could not move a guest’s game to your name, so its hands do not count in your record.";

/** Whether a player can have only one of the two. @type {(a: Game, b: Game) => boolean} */
const clash = (a, b) => (a.room || b.room ? a.room?.id === b.room?.id : isAt(a, b));

/** A seat has no version here, because that changes with every other player's move. @type {(game: Game) => GameToDelete} */
const toDelete = ({ id, version, room }) => (room ? { id } : { id, version });

/** @param {GameToDelete} game */
const discard = (game) => api.quit(game, store.identity.token).catch(nullOn(401, 403, 404, 412));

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

/** Stores which of the two is to go, and starts the claim again, since either may have changed meanwhile. @type {(guests: Game, rival: Game) => Promise<string>} */
async function settleClash(guests, rival) {
	const kept = await chooseBetween(guests, rival);
	const { claims } = readIdentity();
	const isAnsweredElsewhere = claims[guests.id] !== null;
	if (isAnsweredElsewhere) return claim(guests.id);
	if (kept) {
		saveIdentity({ claims: { ...claims, [guests.id]: toDelete(kept === guests ? rival : guests) } });
		return claim(guests.id);
	}
	if (guests.room) return SEAT_NOT_CLAIMED;
	showInstead(guests, rival);
	return GAME_NOT_CLAIMED;
}

/** Nothing is deleted unless the game that is kept still exists. Returns a notice for the player, or "". @type {(id: string) => Promise<string>} */
async function claim(id) {
	const guests = await api.game(id).catch(nullOn(401, 403, 404));
	const own = guests && !guests.player ? (await allGames()).filter((game) => game.id !== id) : [];
	const unwanted = readIdentity().claims[id];
	if (!guests || unwanted === undefined) return "";
	if (!guests.player) {
		const rival = own.find((game) => clash(game, guests));
		// A returning player wants the game that they left, not an untouched one.
		const isUntouched = !guests.room && !isPlayed(guests) && own.some(isPlayed);
		if (isUntouched || (rival && unwanted?.id === id)) {
			showInstead(guests, isUntouched ? undefined : rival);
			await discard(toDelete(guests));
			return "";
		}
		if (rival && !unwanted) return settleClash(guests, rival);
		// The server refuses a second seat in a room, so the first has to go before the claim.
		if (rival?.room && unwanted) await discard(unwanted);
		// A 429 means that this address has too many games, which retrying would not change.
		if (!(await api.claim(id).catch(nullOn(401, 403, 404, 409, 429)))) return REFUSED;
	}
	if (unwanted && unwanted.id !== id) await discard(unwanted);
	return "";
}

/** Returns a notice for the player, or "". */
export async function claimGuestGames() {
	let notice = "";
	for (const id of Object.keys(readIdentity().claims)) {
		notice = (await claim(id)) || notice;
		const { [id]: _, ...claims } = readIdentity().claims;
		saveIdentity({ claims });
	}
	return notice;
}
