// The Bet drill's controls for choosing a ramp, and for deleting one.

import { askToConfirm } from "../dialogs/confirm.js";
import { find, make, set } from "../dom.js";
import { chooseRamp, chosenRamp, deleteRamp, idOf, keptRamps } from "../lab/kept-ramps.js";
import { onArrival } from "../player-storage.js";
import { store } from "../store.js";
import { amount } from "../text/numbers.js";

const select = /** @type {HTMLSelectElement} */ (make("select", { id: "drill-ramp" }));
const deleteButton = make("button", { type: "button", class: "button", "data-drills": "bet" }, "Delete Ramp");

/** The system whose ramps are listed. @type {CountSystem | undefined} */
let listed;

/** @param {Ramp} ramp */
function range(ramp) {
	const bets = ramp.map(({ bet }) => bet);
	return `${amount(Math.min(...bets))} to ${amount(Math.max(...bets))}`;
}

/** Lists the system's ramps. Those that would have the same name are numbered. @type {(system: CountSystem, usual: Ramp) => void} */
export function listRamps(system, usual) {
	const [kept, chosen] = [keptRamps(system), chosenRamp(system)];
	const names = kept.map(({ game, ramp }) => `${game}, ${range(ramp)}`);
	const options = kept.map(({ ramp }, at) => {
		const earlier = names.slice(0, at).filter((name) => name === names[at]).length;
		return make("option", { value: idOf(ramp) }, names[at] + (earlier ? ` (${earlier + 1})` : ""));
	});
	listed = system;
	select.replaceChildren(make("option", { value: "" }, `Usual bets, ${range(usual)}`), ...options);
	select.value = chosen ? idOf(chosen.ramp) : "";
	set(deleteButton, { "aria-disabled": !chosen });
}

/** Returns whether a ramp was deleted. */
async function deleteChosen() {
	const system = listed;
	const kept = system && keptRamps(system).find(({ ramp }) => idOf(ramp) === select.value);
	if (!kept) return false;
	const warning = `“${select.selectedOptions[0].text}” will no longer be among your ramps.`;
	if (!(await askToConfirm("Delete this ramp?", "Delete", warning, store.game))) return false;
	deleteRamp(system, kept);
	return true;
}

/** Adds the controls to the drills' dialog. @param {() => void} changed redraws the set-up */
export function setUpRamps(changed) {
	find("#drill-setup .controls").append(make("label", { "data-drills": "bet" }, "Ramp ", select), deleteButton);
	select.addEventListener("change", () => {
		if (listed) chooseRamp(listed, select.value);
		changed();
	});
	deleteButton.addEventListener("click", async () => (await deleteChosen()) && changed());
	// The controls are hidden during a run, which must not be interrupted.
	onArrival(() => select.checkVisibility() && changed());
}
