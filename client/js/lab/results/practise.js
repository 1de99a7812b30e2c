// Hands the ramp on screen to the Bet drill.

import { openDialog } from "../../dialogs/open.js";
import { write } from "../../dom.js";
import { setPreferences } from "../../preferences.js";
import { store } from "../../store.js";
import { keepRamp, MAX_KEPT } from "../kept-ramps.js";
import { compactRamp, hasBoxes } from "../pricing.js";
import { enteredRamp, rampError } from "./ramp.js";

const NO_OWN_TAGS = "The drills teach only the named counts, and not your own tags.";

/** The drills use the player's count system, so practising another one's ramp changes it. @param {LabRun} run */
export function practiceNote({ plan, experiment: { system, values } }) {
	if (values.count === "own") return NO_OWN_TAGS;
	const where = system.spanish ? " at tables with Spanish decks" : "";
	const count = system.name === store.preferences.system ? "" : `, and makes ${system.title} your count system`;
	const boxes = hasBoxes(plan)
		? " The drill teaches one box: it asks for the bet on each, but not how many to play."
		: "";
	return `Practise This Ramp keeps these bets for the Bet drill${where}${count}.${boxes}`;
}

/** Keeps the ramp, or returns why it cannot be kept. @param {Experiment} experiment */
function keep(experiment) {
	const ramp = compactRamp(enteredRamp());
	if (experiment.values.count === "own") return NO_OWN_TAGS;
	if (ramp.length < 2) return "These bets are the same at every count, so there is nothing to practise.";
	if (keepRamp(experiment.system, experiment.title, ramp)) return "";
	return `You have ${MAX_KEPT} ramps for ${experiment.system.title}. Delete one in the Bet drill first.`;
}

/** @param {Experiment} experiment */
export function practiseRamp(experiment) {
	const refusal = rampError() || keep(experiment);
	if (refusal) return write("#lab-ramp-note", refusal);
	setPreferences({ system: experiment.system.name });
	openDialog("drills", "Counting Drills", { name: "bet", rules: experiment.rules });
}
