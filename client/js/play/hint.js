import { nullOn } from "../api/problem.js";
import { allows, hasDecision, inRound, isBroke, setStatus, store, update } from "../store.js";
import { hintFor } from "../text/advice.js";
import { fetchOdds } from "./odds.js";
import { checkForChanges } from "./session.js";
import { grading } from "./standard.js";

/** What to do when there is no decision to make, and the command that does it. @param {Game} game */
function nextStep(game) {
	if (inRound(game) || (!isBroke(game) && !allows("deal", game)))
		return { hint: "", status: "Hint: wait for your turn." };
	if (store.betError) return { hint: "", status: store.betError };
	if (!isBroke(game)) return { hint: "deal", status: "Hint: deal a hand." };
	return game.room
		? { hint: "sit", status: "Hint: you are out of chips. Buy in again to play on." }
		: { hint: "new", status: "Hint: you are out of chips. Start a new game to play on." };
}

export async function hint() {
	const { game } = store;
	if (!game) return;
	if (!hasDecision(game)) return update(nextStep(game));
	setStatus("Working out the odds…");
	const advice = await fetchOdds(game, grading())
		.then((odds) => odds && hintFor(odds))
		.catch(nullOn());
	if (game !== store.game || store.busy) return;
	if (advice) return update({ hint: advice.move, status: `Hint: ${advice.why}` });
	setStatus("The odds are not available just now. Ask again in a moment.");
	checkForChanges();
}
