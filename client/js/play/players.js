// Signing in and out.

import { nullOn } from "../api/problem.js";
import { feature, loadRooms } from "../features.js";
import { isPlayed, setStatus, store, update } from "../store.js";
import { currentSeat, guestGameIds, readIdentity, switchPlayer } from "./identity.js";
import { flushOutbox, queueDeletion, queueLeaveSeat, queueSignOut } from "./outbox.js";
import { resume } from "./resume.js";
import { exclusively } from "./session.js";

/** A player's solo games wait for them, but their seats are given up, because others would have to wait too. @type {(question: string, confirmLabel: string) => Promise<boolean>} */
export async function confirmPlayerChange(question, confirmLabel) {
	const { token, rooms } = readIdentity();
	const count = token ? Object.keys(rooms).length : 0;
	if (!count) return true;
	const seats = count > 1 ? `seats in ${count} rooms` : "seat in a room";
	const stake = store.room?.tournament ? "place in the tournament" : "score there";
	const warning = `You give up your ${seats}, with your chips and ${stake}. A hand in play stays as it is.`;
	const dialog = await feature(import("../dialogs/confirm.js")).catch(nullOn());
	return !!dialog && dialog.askToConfirm(question, confirmLabel, warning, store.game);
}

/** What a guest brings along when they sign in. A seat that is only requested has nothing to claim. @param {Identity} guest */
function belongings({ game, rooms, choice }) {
	const seats = Object.entries(rooms).filter(([, seat]) => typeof seat === "string");
	const guestGames = guestGameIds();
	const claims = Object.fromEntries([...seats.map(([, id]) => id), ...guestGames].map((id) => [id, null]));
	return { game, guestGames, choice, claims, rooms: Object.fromEntries(seats) };
}

/** Switches to a player who has just signed in, or else to a guest, without waiting for the server. @param {SignedIn} [next] */
export function changePlayer(next) {
	const { game } = store;
	const identity = readIdentity();
	const kept = next && !identity.token ? belongings(identity) : undefined;
	const sitsAgain = next && currentSeat() && store.room;
	if (!kept && game && !game.room && !isPlayed(game)) queueDeletion(game);
	for (const [room, seat] of Object.entries(identity.rooms)) if (!kept?.rooms[room]) queueLeaveSeat(seat);
	if (identity.token) queueSignOut(identity.token);
	switchPlayer(next?.token ?? "", next?.player.name ?? "", kept);
	const greeting = next ? `Welcome, ${next.player.name}.` : "Signed out.";
	setStatus("Setting the table…");
	const errands = flushOutbox();
	exclusively(async () => {
		if (sitsAgain) (await loadRooms()).requestSeat(sitsAgain);
		await errands;
		const notice = await resume();
		update({ notice, status: `${greeting} ${store.status}` });
	});
}

export async function signOut() {
	const agreed = await confirmPlayerChange("Sign out?", "Sign Out");
	if (agreed) changePlayer();
	return agreed;
}
