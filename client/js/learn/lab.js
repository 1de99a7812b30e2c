// The Lab dialog: runs one simulation at a time, and keeps its results until the form changes.
import { asProblem } from "../api/problem.js";
import { defineDialog, onSubmit } from "../dialogs/dialog.js";
import { showError } from "../dialogs/frame.js";
import { find, set, write } from "../dom.js";
import * as labForm from "../lab/form.js";
import { practiseRamp } from "../lab/practise.js";
import * as results from "../lab/results.js";
import { loadRuleDefaults } from "../lab/saved-bets.js";
import { savedForm, savedRun, saveWork } from "../lab/saved-work.js";
import { simulate } from "../lab/simulate.js";
import { roundsPlayed } from "../lab/text.js";
import { synced } from "../player-storage.js";
import { store } from "../store.js";

const INTRO = "Can counting beat this game? Run plays millions of rounds to find out.";

export const { dialog, open } = await defineDialog("lab", {
	fill,
	// The Lab can be opened before the game has loaded.
	follows: () => store.game?.table,
	styles: ["lab/form", "lab/results", "lab/card"],
});
const form = find("#lab-form");
const progress = find("#lab-progress", HTMLProgressElement);
const showStatus = (/** @type {string} */ status) => write("#lab-status", status);

/** The last run that this page started, unless it has been discarded. @type {AbortController | null} */
let current = null;

const save = () => saveWork(labForm.contents(), results.shownRun());

/** @param {number} played */
const soFar = (played) => (played ? ` The figures are for the first ${roundsPlayed(played)}.` : "");

/** @type {(played: number, experiment: Experiment) => string} */
const endStatus = (played, { rounds }) =>
	played < rounds ? `Stopped.${soFar(played)}` : `Played ${roundsPlayed(played)}.`;

async function restore() {
	await loadRuleDefaults();
	await labForm.setUpForm(savedForm());
	const saved = savedRun(labForm.enteredExperiment());
	if (saved) results.show(saved.simulation, saved.experiment, saved.counts);
	showStatus(saved ? endStatus(saved.simulation.rounds, saved.experiment) : INTRO);
}

async function fill() {
	if (form.hidden) await restore();
	await labForm.followPlayer(!!results.shownRun());
	form.hidden = false;
	results.loadBets();
	await synced();
	if (!find("#lab-ramp").contains(document.activeElement)) results.loadBets();
}

/** @param {string} status */
function discard(status) {
	current?.abort();
	current = null;
	results.clear();
	write("#lab-run", "Run");
	showStatus(status);
}

/** @param {boolean} running */
function showRunning(running) {
	set(find("#lab-run"), { "aria-disabled": running });
	set(find("#lab-stop"), { "aria-disabled": !running });
	// Silence the live region while running, because its figures change several times a second.
	set(find("#lab-ramp-note"), { "aria-live": running ? "off" : null });
	set(progress, { value: null });
	progress.hidden = !running;
}

/** @param {{field: HTMLElement, message: string}} formError */
function showFormError({ field, message }) {
	field.closest("details")?.setAttribute("open", "");
	field.focus();
	showError(dialog, message);
}

/** On a phone, or with the rules expanded, the results would otherwise appear off screen. */
function bringIntoView() {
	if (find("#lab-results").getBoundingClientRect().top > innerHeight * 0.6) find("#lab-bar").scrollIntoView();
}

/** @param {Experiment} experiment */
async function run(experiment) {
	discard("Working out the strategy… A server’s very first run can take half a minute.");
	const thisRun = new AbortController();
	current = thisRun;
	showRunning(true);
	let played = 0;
	try {
		for await (const simulation of simulate(experiment, thisRun.signal)) {
			results.show(simulation, experiment);
			save();
			if (!played) bringIntoView();
			played = simulation.rounds;
			progress.value = played / experiment.rounds;
			showStatus(`Playing ${roundsPlayed(experiment.rounds)}…`);
		}
		if (current === thisRun) showStatus(endStatus(played, experiment));
	} catch (error) {
		const problem = asProblem(error);
		showStatus(played ? `Interrupted.${soFar(played)}` : "No rounds were played.");
		if (problem.transient) write("#lab-run", "Try Again");
		throw problem.withMessage(labForm.serverErrorText(problem));
	} finally {
		showRunning(false);
	}
}

onSubmit("#lab-form", () => {
	const formError = labForm.formError();
	return formError ? showFormError(formError) : run(labForm.enteredExperiment());
});

form.addEventListener("input", async ({ target }) => {
	// The bankroll does not affect the simulation, so only redraw.
	if (target === find("#lab-bankroll")) results.draw();
	else if (current || results.shownRun()) discard("Your choices have changed. Run again to update the results.");
	await labForm.reconcile(/** @type {Element} */ (target));
	save();
});
find("#lab-stop").addEventListener("click", () => current?.abort());
find("#lab-ramp").addEventListener("input", results.useEnteredBets);
find("#lab-sit-out").addEventListener("click", results.sitOutBadCounts);
find("#lab-suggest").addEventListener("click", results.useSuggestedBets);
find("#lab-practise").addEventListener("click", () => {
	const shown = results.shownRun();
	if (shown) practiseRamp(shown.experiment);
});
find("#lab-print").addEventListener("click", () => print());
dialog.addEventListener("close", () => current?.abort());
addEventListener("resize", results.draw);
