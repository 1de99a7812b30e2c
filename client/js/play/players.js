// Signing in and out.

import { askToConfirm, changePlayerWarning, leaveSeatWarning, otherSeatsWarning } from "../dialogs/confirm.js";
import { loadRooms } from "../features.js";
import { inRound, setStatus, store, update } from "../store.js";
import { currentSeat, readIdentity, switchPlayer } from "./identity.js";
import { flushOutbox, queueDeletion, queueLeaveSeat, queueSignOut } from "./outbox.js";
import { resume } from "./resume.js";
import { exclusively } from "./session.js";

/** @type {(question: string, confirmLabel: string, game: Game | null) => Promise<boolean>} */
export function confirmPlayerChange(question, confirmLabel, game) {
	const { token, rooms } = readIdentity();
	const here = store.roomId
		? leaveSeatWarning(game)
		: changePlayerWarning(inRound(game) || !!store.scene?.dealing, !!token);
	const elsewhere = otherSeatsWarning(Object.keys(rooms).filter((room) => room !== store.roomId).length);
	return askToConfirm(question, confirmLabel, `${here} ${elsewhere}`.trim(), game);
}

/** Switches to a player who has just signed in, or else to a guest, without waiting for the server. @param {SignedIn} [next] */
export function changePlayer(next) {
	const { game } = store;
	const { token, rooms } = readIdentity();
	const sitsAgain = next && currentSeat() && store.room;
	// A signed-in player's open solo hand is kept. Seats are given up, because others would have to wait.
	if (game && !game.room && !(token && inRound(game))) queueDeletion(game);
	for (const seat of Object.values(rooms)) queueLeaveSeat(seat);
	if (token) queueSignOut(token);
	switchPlayer(next?.token ?? "", next?.player.name ?? "");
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
	const agreed = await confirmPlayerChange("Sign out?", "Sign Out", store.game);
	if (agreed) changePlayer();
	return agreed;
}
