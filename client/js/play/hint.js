import { tolerate } from "../api/problem.js";
import { feature } from "../features.js";
import { inRound, isAsked, now, say, update } from "../store.js";
import { oddsOf } from "./odds.js";
import { catchUp } from "./session.js";
import { grading } from "./standard.js";

export async function hint() {
	const { game } = now;
	if (!game || !inRound(game)) return update({ hint: "deal", status: "Hint: deal a hand." });
	if (!isAsked(game)) return say("Hint: wait for your turn.");
	say("Working out the odds…");
	const advice = await Promise.all([oddsOf(game, grading()), feature(import("../words/advice.js"))])
		.then(([odds, { hintFor }]) => odds && hintFor(odds))
		.catch(tolerate());
	if (game !== now.game || now.busy) return;
	if (advice) return update({ hint: advice.move, status: `Hint: ${advice.why}` });
	say("The odds cannot be had just now. Ask again in a moment.");
	catchUp();
}
