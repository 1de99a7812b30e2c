// Signing in and out.

import { ask } from "../dialogs/confirm.js";
import { loadRooms } from "../features.js";
import { inRound, now, say, update } from "../store.js";
import { changingPlayerStakes, otherSeatsStakes, seatStakes } from "../words/stakes.js";
import { retire, revoke, runErrands, vacate } from "./errands.js";
import { readIdentity, reseat, seatHere } from "./identity.js";
import { resume } from "./resume.js";
import { occupy } from "./session.js";

/** @type {(question: string, yes: string, game: Game | null) => Promise<boolean>} */
export function mayChangePlayer(question, yes, game) {
	const { token, rooms } = readIdentity();
	const here = now.link ? seatStakes(game) : changingPlayerStakes(inRound(game) || !!now.scene?.dealing, !!token);
	const elsewhere = otherSeatsStakes(Object.keys(rooms).filter((room) => room !== now.link).length);
	return ask(question, yes, `${here} ${elsewhere}`.trim(), game);
}

/** Seats a player who has just signed in, or else a guest. The browser does not wait for the server. @param {SignedIn} [next] */
export function changePlayer(next) {
	const { game } = now;
	const { token, rooms } = readIdentity();
	const sitsAgain = next && seatHere() && now.room;
	// A player's open hand is kept for them, but no seat is: others would wait for it.
	if (game && !game.room && !(token && inRound(game))) retire(game);
	for (const seat of Object.values(rooms)) vacate(seat);
	if (token) revoke(token);
	reseat(next?.token ?? "", next?.player.name ?? "");
	const greeting = next ? `Welcome, ${next.player.name}.` : "Signed out.";
	say("Setting the table…");
	const errands = runErrands();
	occupy(async () => {
		if (sitsAgain) (await loadRooms()).askForSeat(sitsAgain);
		await errands;
		const notice = await resume();
		update({ notice, status: `${greeting} ${now.status}` });
	});
}

export async function signOut() {
	const agreed = await mayChangePlayer("Sign out?", "Sign Out", now.game);
	if (agreed) changePlayer();
	return agreed;
}
