// Makes a move, and shows what comes of it.
import { loadRooms } from "../features.js";
import { now, say, update } from "../store.js";
import { playEvents } from "../table/events.js";
import { focusTable } from "../window/focus.js";
import { situation } from "../words/play.js";
import { wouldForfeit } from "./finding.js";
import { prepareOdds } from "./odds.js";
import { affordable } from "./rebet.js";
import { refreshRecord, resume, show } from "./resume.js";
import { drop, send } from "./sending.js";
import { occupy } from "./session.js";

/** The actions that clear the table. @type {Record<string, string>} */
const CLEARING = { shuffle: "Shuffled.", new: "New game.", restart: "The same cards again." };

/** To be run with the table occupied. @type {(before: Game, action: string) => Promise<void>} */
export async function move(before, action) {
	const { bets } = now;
	const cleared = CLEARING[action];
	// Enter should deal next, and not press the same button again.
	if (cleared) focusTable();
	const game = await send(before, action);
	if (!cleared) say(action === "deal" ? "Dealing…" : `You ${action}.`);
	prepareOdds(game);
	await playEvents(game);
	show(game);
	if (cleared && now.game === game) {
		update({ bets: affordable(bets, game), status: `${cleared} ${situation(game)}` });
	}
	if (game.phase !== "playing" || action === "deal") refreshRecord();
}

/** @param {Game} game */
const hasHandElsewhere = (game) =>
	wouldForfeit(game).catch((error) => {
		drop(game, "deal");
		throw error;
	});

/** @param {string} action */
export function act(action) {
	const { game } = now;
	if (!game || now.busy) return;
	if (action === "deal" && now.mistyped) return say(now.mistyped);
	occupy(async () => {
		if (game.room) await (await loadRooms()).move(game, action);
		else if (action === "deal" && (await hasHandElsewhere(game))) update({ notice: await resume() });
		else await move(game, action);
	});
}
