// The Lab: runs one experiment at a time, and takes its figures down when the choices change.
import { asProblem } from "../api/problem.js";
import { defineDialog, onSubmit } from "../dialogs/dialog.js";
import { showError } from "../dialogs/frame.js";
import { find, set, write } from "../dom.js";
import * as choices from "../lab/choices.js";
import * as results from "../lab/results.js";
import { simulate } from "../lab/simulate.js";
import { roundsPlayed } from "../lab/words.js";

const INVITATION = "Can counting beat this game? Run plays millions of rounds to find out.";

export const { dialog, open } = await defineDialog("lab", {
	fill,
	follows: () => null,
	styles: ["lab/form", "lab/results", "lab/card"],
});
const form = find("#lab-form");
const progress = find("#lab-progress", HTMLProgressElement);
const tell = (/** @type {string} */ status) => write("#lab-status", status);

/** The run whose figures are up, or on their way. @type {AbortController | null} */
let current = null;

async function fill() {
	if (await choices.offerChoices()) discard(INVITATION);
	form.hidden = false;
	results.draw();
}

/** @param {string} status */
function discard(status) {
	current?.abort();
	current = null;
	results.clear();
	write("#lab-run", "Run");
	tell(status);
}

/** @param {boolean} running */
function showRunning(running) {
	set(find("#lab-run"), { "aria-disabled": running });
	set(find("#lab-stop"), { "aria-disabled": !running });
	// Read aloud, figures that change several times a second would drown all else.
	set(find("#lab-ramp-note"), { "aria-live": running ? "off" : null });
	set(progress, { value: null });
	progress.hidden = !running;
}

/** @param {{field: HTMLElement, message: string}} fault */
function pointOut({ field, message }) {
	field.closest("details")?.setAttribute("open", "");
	field.focus();
	showError(dialog, message);
}

/** On a phone, or under the open rules, the figures would settle out of sight. */
function bringIntoView() {
	if (find("#lab-results").getBoundingClientRect().top > innerHeight * 0.6) find("#lab-bar").scrollIntoView();
}

/** @param {Experiment} experiment */
async function run(experiment) {
	discard("Working out the strategy… A server’s very first run can take half a minute.");
	const mine = new AbortController();
	current = mine;
	showRunning(true);
	let played = 0;
	const soFar = () => (played ? ` The figures are for the first ${roundsPlayed(played)}.` : "");
	try {
		for await (const simulation of simulate(experiment, mine.signal)) {
			results.show(simulation, experiment);
			if (!played) bringIntoView();
			played = simulation.rounds;
			progress.value = played / experiment.rounds;
			tell(`Playing ${roundsPlayed(experiment.rounds)}…`);
		}
		if (current === mine) tell(played < experiment.rounds ? `Stopped.${soFar()}` : `Played ${roundsPlayed(played)}.`);
	} catch (error) {
		const problem = asProblem(error);
		tell(played ? `Cut off.${soFar()}` : "No rounds were played.");
		if (problem.transient) write("#lab-run", "Try Again");
		throw problem.saying(choices.refusal(problem));
	} finally {
		showRunning(false);
	}
}

onSubmit("#lab-form", () => {
	const fault = choices.fault();
	return fault ? pointOut(fault) : run(choices.chosen());
});

form.addEventListener("input", async ({ target }) => {
	// No card depends on the bankroll, so it needs no new run.
	if (target === find("#lab-bankroll")) return results.draw();
	if (current) discard("Your choices have changed. Run again for their figures.");
	await choices.reconcile(/** @type {Element} */ (target));
});
find("#lab-stop").addEventListener("click", () => current?.abort());
find("#lab-ramp").addEventListener("input", results.takeEnteredBets);
find("#lab-sit-out").addEventListener("click", results.sitOutBadCounts);
find("#lab-suggest").addEventListener("click", results.takeSuggestedBets);
find("#lab-print").addEventListener("click", () => print());
dialog.addEventListener("close", () => current?.abort());
addEventListener("resize", results.draw);
