// Plans the games of a list, one at a time.
import { request } from "../../api/http.js";
import { asProblem } from "../../api/problem.js";
import { sleep } from "../../dom.js";
import { amount, plural } from "../../text/numbers.js";
import { explained, sentence } from "../form/errors.js";
import { applies, enteredValues, field } from "../form/fields.js";
import { playerRequest, spreadAt } from "../form/request.js";
import { streamPlan } from "../plans.js";
import { price, stepsOf } from "../pricing.js";
import { runBar } from "../run-bar.js";
import { showRanking } from "./ranking.js";
import { endList, list, outcomeOf, record, requestOf, startList } from "./saved-list.js";

const INTRO = "Which game is worth the most an hour? Run plans each one for your bankroll.";
/** A refusal of any other field would be the same for every game, so it ends the run. */
const GAMES_FIELDS = /^(table|rules|others|rounds_per_hour|chart|indices)\b/;
const RECONNECT_SECONDS = 2;

const bar = runBar("lab-list");
export const { element: barElement, isRunning, stop } = bar;
export const isEmpty = () => !list.games.length;

const planned = () => list.games.filter(outcomeOf).length;
const ranked = () => list.games.filter((game) => outcomeOf(game) instanceof Object).length;

/** @param {LabValues} values */
const settingsOf = (values) => JSON.stringify(playerRequest(values));

/** Whether the form is as it was for the list that is shown. */
function isCurrent() {
	const values = enteredValues();
	return values.games === list.text && settingsOf(values) === list.settings;
}

export function draw() {
	showRanking(isCurrent());
	if (isRunning()) return;
	if (!isCurrent()) bar.say(INTRO);
	else if (planned() === list.games.length) bar.say(`Planned ${plural(ranked(), "game")}.`);
	else bar.say(`Stopped after ${amount(planned())} of ${plural(list.games.length, "game")}.`, "Continue");
}

/** @param {Plan} plan @returns {GameResult} */
function resultOf(plan) {
	const { verdict, seed, bankroll, bets } = plan;
	const [lowest, highest] = [Math.min(...Object.values(bets)), Math.max(...Object.values(bets))];
	return { verdict, seed, bankroll, lowest, highest, price: price(plan, stepsOf(bets)) };
}

/** Records the game's result, unless it is stopped part-way. @type {(game: ListedGame, player: ReturnType<typeof playerRequest>, signal: AbortSignal) => Promise<void>} */
async function planGame(game, player, signal) {
	const done = planned();
	const body = { ...player, ...requestOf(game), spread: spreadAt(player.spread, game) };
	bar.say(`Planning game ${amount(done + 1)} of ${amount(list.games.length)}: ${game.name}`);
	for await (const plan of streamPlan(body, signal)) {
		bar.showProgress((done + plan.rounds / body.rounds) / list.games.length);
		if (plan.rounds >= body.rounds) record(game, resultOf(plan));
	}
}

/** Records a failure that is this game's alone, and throws any other. @type {(game: ListedGame, problem: Problem) => void} */
function leaveOut(game, problem) {
	const [error] = problem.errors;
	if (problem.status === 500) record(game, problem.message);
	else if (GAMES_FIELDS.test(error?.field)) record(game, sentence(`${error.field}: ${error.message}`));
	else throw problem;
}

/** Tries again for as long as the server is busy or cannot be reached. @type {(work: () => Promise<unknown>, signal: AbortSignal, progress?: string) => Promise<unknown>} */
async function patiently(work, signal, progress = "") {
	while (!signal.aborted) {
		try {
			return await work();
		} catch (error) {
			const { status, retryAfter, transient } = asProblem(error);
			if (signal.aborted) return;
			if (!transient || status === 500) throw error;
			const seconds = retryAfter || RECONNECT_SECONDS;
			const busy = `The server is busy. Going on within ${plural(seconds, "second")}`;
			bar.say(`${status ? busy : "The server cannot be reached. Trying again"}${progress}.`);
			await sleep(seconds * 1000);
		}
	}
}

/** A refusal names the file's own field. @type {(name: string, values: LabValues) => Promise<any>} */
const readFile = (name, values) =>
	request("POST", `files/${name}`, { body: { text: values[name] } }).catch((error) => {
		for (const refusal of asProblem(error).errors) refusal.field = name;
		throw error;
	});

/** Plays and a chart are read too, or a mistake in one would be blamed on every game. @type {(values: LabValues, own: string[], signal: AbortSignal) => Promise<void>} */
async function readList(values, own, signal) {
	bar.say("Reading the list…");
	/** @type {[Schemas["GameList"], ...unknown[]]} */
	const [{ games, problems }] = await Promise.all([
		readFile("games", values),
		...own.map((name) => readFile(name, values)),
	]);
	if (!signal.aborted) startList({ text: values.games, games, problems, settings: settingsOf(values) });
}

/** @param {AbortSignal} signal */
async function planAll(signal) {
	const values = enteredValues();
	const player = playerRequest(values);
	const own = ["indices", "chart"].filter((name) => applies(field(name)));
	signal.addEventListener("abort", () => {
		endList();
		queueMicrotask(draw);
	});
	await patiently(() => readList(values, own, signal), signal);
	draw();
	for (const [at, game] of list.games.entries()) {
		if (signal.aborted) return;
		if (!outcomeOf(game)) {
			const plan = () =>
				planGame(game, player, signal).catch((error) => signal.aborted || leaveOut(game, asProblem(error)));
			await patiently(plan, signal, `, with ${amount(planned())} of ${plural(list.games.length, "game")} planned`);
			draw();
		}
		if (!at && !signal.aborted) bar.bringIntoView();
	}
}

export const run = () => bar.run(planAll).catch((error) => Promise.reject(explained(asProblem(error))));
