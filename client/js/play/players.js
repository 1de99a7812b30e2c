// Signing in and out.
import { ask } from "../dialogs/confirm.js";
import { inRound, now, say, update } from "../store.js";
import { changingPlayerStakes } from "../words/stakes.js";
import { retire, revoke, runErrands } from "./errands.js";
import { resume } from "./resume.js";
import { readSeat, reseat } from "./seat.js";
import { occupy } from "./session.js";

/** @type {(question: string, yes: string, game: Game | null) => Promise<boolean>} */
export const mayChangePlayer = (question, yes, game) =>
	ask(question, yes, changingPlayerStakes(inRound(game) || !!now.scene?.dealing, !!now.seat.token), game);

/** Seats a player who has just signed in, or else a guest. The browser does not wait for the server. @param {SignedIn} [next] */
export function changePlayer(next) {
	const { game } = now;
	const { token } = readSeat();
	// A player's open hand is kept for them.
	if (game && !(token && inRound(game))) retire(game);
	if (token) revoke(token);
	reseat(next?.token ?? "", next?.player.name ?? "");
	const greeting = next ? `Welcome, ${next.player.name}.` : "Signed out.";
	say("Setting the table…");
	const errands = runErrands();
	occupy(async () => {
		await errands;
		update({ notice: await resume(), status: `${greeting} ${now.status}` });
	});
}

export async function signOut() {
	const agreed = await mayChangePlayer("Sign out?", "Sign Out", now.game);
	if (agreed) changePlayer();
	return agreed;
}
