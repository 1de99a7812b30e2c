// Hands the ramp on screen to the Bet drill.

import { openDialog } from "../dialogs/open.js";
import { write } from "../dom.js";
import { setPreferences } from "../preferences.js";
import { store } from "../store.js";
import { tableTitle } from "../text/rules.js";
import { keepRamp, MAX_KEPT } from "./kept-ramps.js";
import { compactRamp } from "./pricing.js";
import { enteredRamp, rampError } from "./ramp.js";

/** The drills use the player's count system, so practising another one's ramp changes it. @param {CountSystem} system */
export const practiceNote = ({ name, title, spanish }) =>
	`Practise This Ramp keeps these bets for the Bet drill${spanish ? " at tables with Spanish decks" : ""}${name === store.preferences.system ? "" : `, and makes ${title} your count system`}.`;

/** Keeps the ramp, or returns why it cannot be kept. @param {Experiment} experiment */
function keep(experiment) {
	const ramp = compactRamp(enteredRamp());
	if (ramp.length < 2) return "These bets are the same at every count, so there is nothing to practise.";
	if (keepRamp(experiment.system, tableTitle(experiment), ramp)) return "";
	return `You have ${MAX_KEPT} ramps for ${experiment.system.title}. Delete one in the Bet drill first.`;
}

/** @param {Experiment} experiment */
export function practiseRamp(experiment) {
	const refusal = rampError() || keep(experiment);
	if (refusal) return write("#lab-ramp-note", refusal);
	setPreferences({ system: experiment.system.name });
	openDialog("drills", "Counting Drills", { name: "bet", rules: experiment.rules });
}
