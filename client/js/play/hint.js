import { nullOn } from "../api/problem.js";
import { hasDecision, inRound, setStatus, store, update } from "../store.js";
import { hintFor } from "../text/advice.js";
import { fetchOdds } from "./odds.js";
import { checkForChanges } from "./session.js";
import { grading } from "./standard.js";

export async function hint() {
	const { game } = store;
	if (!game || !inRound(game)) return update({ hint: "deal", status: "Hint: deal a hand." });
	if (!hasDecision(game)) return setStatus("Hint: wait for your turn.");
	setStatus("Working out the odds…");
	const advice = await fetchOdds(game, grading())
		.then((odds) => odds && hintFor(odds))
		.catch(nullOn());
	if (game !== store.game || store.busy) return;
	if (advice) return update({ hint: advice.move, status: `Hint: ${advice.why}` });
	setStatus("The odds are not available just now. Ask again in a moment.");
	checkForChanges();
}
