// Keeps the table in step with the server and other tabs: one task at a time, with recovery from failures.

import { API } from "../api/address.js";
import { retry } from "../api/patience.js";
import { asProblem, tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { sleep } from "../dom.js";
import { loadRooms } from "../features.js";
import { now, update } from "../store.js";
import { NEWS, playerChanged } from "../words/news.js";
import { situation } from "../words/play.js";
import { isSigningOut, runErrands } from "./errands.js";
import { onIdentityChanged, readIdentity } from "./identity.js";
import { resume } from "./resume.js";
import { fateOfMove, isMoveInDoubt } from "./sending.js";

/** The time for a tab that changed the player to find their game, before other tabs look. */
const HEAD_START = 500;
/** A server that wakes may report the game before it gets to a waiting move. */
const SECOND_LOOK = 2000;

const otherTabs = new BroadcastChannel(`blackjack ${API}`);
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Runs a task with the table closed to moves. A task that fails is never run again, and gives undefined.
 * @type {<T>(task: () => Promise<T>, notice?: string) => Promise<T | void>}
 */
export function occupy(task, notice = "") {
	update({ busy: true, hint: "", notice });
	const done = queue
		.then(task)
		.catch(recover)
		.finally(() => {
			if (queue === done) update({ busy: false });
			otherTabs.postMessage({ id: now.game?.id, version: now.game?.version });
		});
	queue = done;
	return done;
}

/** @param {string[]} sentences */
const tell = (...sentences) => update({ notice: sentences.filter(Boolean).join(" ") });

/** @param {unknown} error */
async function recover(error) {
	const problem = asProblem(error);
	let away = false;
	/** @param {Problem} failure */
	function failed({ code, message }) {
		if (code === "player_changed") return;
		away = true;
		update({ status: NEWS.waiting });
		tell(isSigningOut() ? NEWS.signedOutHere : "", message, "Trying again…");
	}
	if (problem.transient && problem.status !== 429) failed(problem);
	/** Retrying cannot load a feature that has failed to. @param {Problem} failure */
	function stopIfUnloadable(failure) {
		if (failure.code !== "load_failed") throw failure;
		return failure.message;
	}
	const news = (await retry(() => resume(!now.game && !now.ended).catch(stopIfUnloadable), { failed })) ?? "";
	const fate = fateOfMove();
	if (now.game && !now.room) update({ status: situation(now.game) });
	if (isMoveInDoubt()) setTimeout(catchUp, SECOND_LOOK);

	// The player's own move, made unseen, is no news from elsewhere.
	if (fate.made) tell(away ? "The server is back." : "", fate.text);
	else if (news) tell(news, fate.text);
	else if (away) tell(NEWS.back, fate.text);
	else if (problem.code !== "player_changed") tell(problem.message, fate.text);
}

/** Looks again for the player and the game. @param {boolean} [anew] see `resume` */
export const rejoin = (anew = false, notice = "") =>
	occupy(async () => {
		if (!anew && !now.link && !now.identity.game && !now.identity.ended) await sleep(HEAD_START);
		const news = await resume(anew);
		const fate = fateOfMove();
		if (fate.made || news) tell(fate.made ? fate.text : news);
	}, notice);

let looking = false;

/** Looks for changes made elsewhere, and closes the table only if there are any. */
export async function catchUp() {
	readIdentity();
	if (looking || document.hidden) return;
	looking = true;
	await queue.finally(() => {
		looking = false;
	});
	if (now.room) return (await loadRooms()).catchUp();
	const { game, ended, identity } = now;
	const current = game
		? (await api.game(game.id).catch(tolerate()))?.version === game.version
		: !identity.token || (await api.me().catch(tolerate()));
	if (!current && game === now.game && ended === now.ended && !now.busy) rejoin();
}

export function start() {
	if (!API) return tell("The API’s address must start with http:// or https://.");
	onIdentityChanged(({ token }) => {
		// A new player's game is stored a moment after they are, and the word of them must outlast that.
		const said = playerChanged(now.identity);
		rejoin(false, token !== now.identity.token || now.notice === said ? said : "");
	});
	otherTabs.onmessage = ({ data }) => data.id === now.game?.id && data.version > (now.game?.version ?? 0) && catchUp();
	document.addEventListener("visibilitychange", catchUp);
	addEventListener("focus", catchUp);
	rejoin(true);
	runErrands();
}
