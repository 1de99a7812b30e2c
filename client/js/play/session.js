// Keeps the table in step with the server: one task at a time, and a way back from every failure.
import { API, keep, seat } from "../api/address.js";
import { asProblem, tolerate } from "../api/http.js";
import { api } from "../api/routes.js";
import { sleep } from "../dom.js";
import { now, update } from "../store.js";
import { sceneOf } from "../table/dealing.js";
import { situation } from "../words/play.js";
import { isCustom } from "../words/rules.js";

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/** Runs a task with the table closed to moves. A failed task is never run again. @param {() => Promise<unknown>} task */
export function occupy(task) {
	update({ busy: true, hint: "", notice: "" });
	const done = last
		.then(task)
		.catch(recover)
		.finally(() => last === done && update({ busy: false }));
	last = done;
	return done;
}

/** @param {Game} game */
export function show(game) {
	const scene = sceneOf(game);
	update({ game, scene, ended: null, odds: null, bet: game.next_bet, staked: false, status: situation(game) });
}

/** Finds the remembered player and game, or starts a game. Gives what the player should be told. */
export async function resume() {
	if (!now.tables.length) update(await api.tables());
	const { token, game: id, choice } = seat();
	const player = token ? await api.me().catch(tolerate(401)) : null;
	const expired = token && !player;
	if (expired && seat().token === token) keep({ token: "" });
	const found = id ? await api.game(id).catch(tolerate(401, 403, 404)) : null;
	const game = found ?? (await api.create(choice).catch(tolerate(422))) ?? (await api.create({}));
	const before = now.game;
	const moved = game.id !== before?.id || game.version !== before.version;
	keep({ game: game.id, choice: { table: game.table, rules: isCustom(game) ? game.rules : null } });
	update({ player });
	if (moved) show(game);
	// The same state, but anew, so that what failed to load for it is asked for again.
	else update({ game });
	if (expired) return "Your sign-in has ended. Enter your name to play on under it.";
	if (!found && (id || before)) return "That game has ended or expired, so here is a new one.";
	return before && moved ? "This game has moved on in another tab. Here is how it stands." : "";
}

/** @param {unknown} error */
async function recover(error) {
	const first = asProblem(error);
	let away = first.status === 0;
	for (let pause = 500; ; pause = Math.min(pause * 1.5, 4000)) {
		try {
			const before = now.game;
			const news = await resume();
			const back = away && (!news || now.game?.id === before?.id);
			const notice = back ? "The server is back. Here is how the game stands." : news || first.message;
			return update({ notice, status: now.game ? situation(now.game) : "" });
		} catch (failure) {
			away = true;
			update({ notice: `${asProblem(failure).message} Trying again…`, status: "Waiting for the server…" });
			await sleep(pause);
		}
	}
}

export async function refreshRecord() {
	const { token } = seat();
	const player = now.player && (await api.me().catch(tolerate()));
	if (player && now.player && token === seat().token) update({ player });
}

/** Looks for changes made elsewhere, and closes the table only if there are any. */
export async function catchUp() {
	const { game } = now;
	if (document.hidden || now.busy || !game) return;
	const latest = await api.game(game.id).catch(tolerate());
	if (latest?.version !== game.version && now.game === game && !now.busy) rejoin();
}

export const rejoin = () => occupy(async () => update({ notice: await resume() }));

export function start() {
	if (!API) return update({ notice: "The API’s address must start with http:// or https://." });
	document.addEventListener("visibilitychange", catchUp);
	rejoin();
}
