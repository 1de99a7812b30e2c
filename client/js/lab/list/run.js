// Plans the games of a list, one at a time.
import { request } from "../../api/http.js";
import { asProblem } from "../../api/problem.js";
import { sleep } from "../../dom.js";
import { amount, plural } from "../../text/numbers.js";
import { explained, sentence } from "../form/errors.js";
import { enteredValues } from "../form/fields.js";
import { playerRequest, spreadAt } from "../form/request.js";
import { streamPlan } from "../plans.js";
import { price, stepsOf } from "../pricing.js";
import { runBar } from "../run-bar.js";
import { showRanking } from "./ranking.js";
import { list, outcomeOf, record, requestOf, startList } from "./saved-list.js";

const INTRO = "Which game is worth the most an hour? Run plans each one for your bankroll.";
/** A refusal of any other field would be the same for every game, so it ends the run. */
const GAMES_FIELDS = /^(table|rules|others|rounds_per_hour|boxes|chart|indices)\b/;
const RECONNECT_SECONDS = 2;

const bar = runBar("lab-list");
export const { element: barElement, isRunning, stop } = bar;
export const isEmpty = () => !list.games.length;

const planned = () => list.games.filter(outcomeOf).length;

/** Whether the form is as it was for the list that is shown. */
function isCurrent() {
	const values = enteredValues();
	return values.games === list.text && JSON.stringify(playerRequest(values)) === list.settings;
}

export function draw() {
	showRanking(isCurrent());
	if (isRunning()) return;
	if (isEmpty() || !isCurrent()) bar.say(INTRO);
	else if (planned() === list.games.length) bar.say(`Planned ${plural(planned(), "game")}.`);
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

/** Waits out a busy server or a lost connection, and records a refusal. @type {(game: ListedGame, problem: Problem) => Promise<void>} */
async function recover(game, problem) {
	const { status, retryAfter, errors, message } = problem;
	if (status === 500) return record(game, message);
	if (GAMES_FIELDS.test(errors[0]?.field)) return record(game, sentence(`${errors[0].field}: ${errors[0].message}`));
	if (!problem.transient) throw problem;
	const seconds = retryAfter || RECONNECT_SECONDS;
	const cause = status
		? `The server is busy. Going on in ${plural(seconds, "second")}`
		: "The server cannot be reached. Trying again";
	bar.say(`${cause}, with ${amount(planned())} of ${plural(list.games.length, "game")} planned.`);
	await sleep(seconds * 1000);
}

/** @param {AbortSignal} signal */
async function planAll(signal) {
	const values = enteredValues();
	const player = playerRequest(values);
	signal.addEventListener("abort", () => queueMicrotask(draw));
	bar.say("Reading the list…");
	/** @type {Schemas["GameList"]} */
	const { games, problems } = await request("POST", "files/games", { body: { text: values.games } });
	if (signal.aborted) return;
	startList({ text: values.games, games, problems, settings: JSON.stringify(player) });
	draw();
	for (const game of games) {
		while (!signal.aborted && !outcomeOf(game)) {
			await planGame(game, player, signal).catch((error) =>
				signal.aborted ? undefined : recover(game, asProblem(error)),
			);
			draw();
		}
		if (game === games[0] && !signal.aborted) bar.bringIntoView();
	}
}

export const run = () => bar.run(planAll).catch((error) => Promise.reject(explained(asProblem(error))));
