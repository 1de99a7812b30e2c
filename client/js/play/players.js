// Signing in and out.
import { ask } from "../dialogs/confirm.js";
import { loadRooms } from "../load.js";
import { inRound, now, say, update } from "../store.js";
import { changingPlayerStakes, seatStakes } from "../words/stakes.js";
import { retire, revoke, runErrands } from "./errands.js";
import { readIdentity, reseat } from "./identity.js";
import { resume } from "./resume.js";
import { occupy } from "./session.js";

/** @type {(question: string, yes: string, game: Game | null) => Promise<boolean>} */
export const mayChangePlayer = (question, yes, game) =>
	ask(
		question,
		yes,
		now.link ? seatStakes(game) : changingPlayerStakes(inRound(game) || !!now.scene?.dealing, !!now.identity.token),
		game,
	);

/** Seats a player who has just signed in, or else a guest. The browser does not wait for the server. @param {SignedIn} [next] */
export function changePlayer(next) {
	const { game } = now;
	const { token, rooms } = readIdentity();
	// A player's open hand is kept for them, but no seat is: others would wait for it.
	if (game && !game.room && !(token && inRound(game))) retire(game);
	for (const id of Object.values(rooms)) retire({ id });
	if (token) revoke(token);
	reseat(next?.token ?? "", next?.player.name ?? "");
	const greeting = next ? `Welcome, ${next.player.name}.` : "Signed out.";
	say("Setting the table…");
	const errands = runErrands();
	occupy(async () => {
		await errands;
		let notice = await resume();
		if (next && game?.room && now.room && !now.game) notice = await (await loadRooms()).takeSeat();
		update({ notice, status: `${greeting} ${now.status}` });
	});
}

export async function signOut() {
	const agreed = await mayChangePlayer("Sign out?", "Sign Out", now.game);
	if (agreed) changePlayer();
	return agreed;
}
