// Plans the game in the form, and keeps its results until the form changes.
import { request } from "../api/http.js";
import { asProblem } from "../api/problem.js";
import { find, set } from "../dom.js";
import { roundsPlayed } from "./digits.js";
import { namedSystem } from "./form/counts.js";
import { explained } from "./form/errors.js";
import { enteredValues, field, isChanged } from "./form/fields.js";
import { enteredGame, gameRequest } from "./form/game.js";
import { paceRequest, playerRequest } from "./form/request.js";
import { streamPlan } from "./plans.js";
import { commonCounts } from "./pricing.js";
import * as results from "./results/view.js";
import { runBar } from "./run-bar.js";
import { savedRun, saveWork } from "./saved-work.js";

const INTRO = "What is this game worth to you? Run plays millions of rounds to find your bets.";
/** The other fields that change the suggested bets. Edited bets are kept apart for each of their values. */
const BET_OPTIONS = ["sizing", "kelly", "risk", "spread", "chip", "boxes", "leave", "sitting"];

const bar = runBar("lab-game");

/** @param {number} played */
const soFar = (played) => (played ? ` The figures are for the first ${roundsPlayed(played)}.` : "");

/** @type {(played: number, rounds: number) => string} */
const endStatus = (played, rounds) =>
	played < rounds ? `Stopped.${soFar(played)}` : `Played ${roundsPlayed(played)}.`;

export const { element: barElement, isRunning, stop } = bar;

export function restore() {
	const saved = savedRun();
	if (saved) results.show(saved);
	bar.say(saved ? endStatus(saved.plan.rounds, saved.experiment.rounds) : INTRO);
}

export function formChanged() {
	if (!isRunning() && !results.shownRun()) return;
	bar.stop();
	results.clear();
	saveWork();
	bar.say("Your choices have changed. Run again to update the results.");
}

/** Undefined while they all have their defaults, as in the keys that earlier releases stored. @param {LabValues} values */
function changedOptions(values) {
	const changed = BET_OPTIONS.filter((name) => isChanged(field(name)));
	return changed.map((name) => `${name}=${values[name]}`).join(" ") || undefined;
}

/** @type {(values: LabValues, tableRules: Rules, plan: Plan) => Experiment} */
function experimentOf(values, tableRules, { count }) {
	const { table, rules, title } = enteredGame();
	const own = { ...count, name: values.tags, title: "Your own count", spanish: rules.spanish_decks };
	return {
		table,
		rules,
		title,
		tableRules,
		system: namedSystem(values.count, rules) ?? own,
		lowest: tableRules.min_bet,
		highest: tableRules.max_bet,
		plays: values.plays === "0" ? "" : values.plays,
		estimate: values.estimate,
		others: Number(values.others),
		options: changedOptions(values),
		rounds: Number(values.rounds),
		values,
	};
}

/**
 * Earlier results stay until the first new ones arrive, so that a run that fails loses nothing.
 * @type {(signal: AbortSignal, overrides: object) => AsyncGenerator<Plan>}
 */
async function* showPlans(signal, overrides) {
	const [game, values] = [gameRequest(), enteredValues()];
	const body = { ...game, ...playerRequest(values), ...paceRequest(values), ...overrides };
	/** @type {ChosenRules} */
	const { rules } = await request("POST", "rules", { body: game });
	let run;
	for await (const plan of streamPlan(body, signal)) {
		run ??= { experiment: experimentOf(values, rules, plan), counts: commonCounts(plan) };
		results.show({ ...run, plan });
		saveWork();
		yield plan;
	}
}

/** @param {object} [overrides] fields of the request @param {Ramp} [ownBets] to show in place of the suggested ones */
export const run = (overrides = {}, ownBets = undefined) =>
	bar.run(async (signal) => {
		const rounds = Number(field("rounds").value);
		let played = 0;
		const sayEnded = () => bar.say(endStatus(played, rounds));
		signal.addEventListener("abort", sayEnded);
		bar.say("Working out the bets… A server’s very first run can take half a minute.");
		// Silence the live region while running, because its figures change several times a second.
		set(find("#lab-ramp-note"), { "aria-live": "off" });
		try {
			for await (const plan of showPlans(signal, overrides)) {
				if (!played && ownBets) results.useBets(ownBets);
				if (!played) bar.bringIntoView();
				played = plan.rounds;
				bar.showProgress(played / rounds);
				bar.say(`Playing ${roundsPlayed(rounds)}…`);
			}
		} catch (error) {
			const problem = asProblem(error);
			if (signal.aborted) return;
			signal.removeEventListener("abort", sayEnded);
			bar.say(
				played ? `Interrupted.${soFar(played)}` : "No rounds were played.",
				problem.transient ? "Try Again" : "Run",
			);
			throw explained(problem);
		} finally {
			set(find("#lab-ramp-note"), { "aria-live": null });
		}
	});
