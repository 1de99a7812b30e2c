// The preferences, which every tab shares. A control named after one sets it and shows it, in a dialog or on the felt.
import { findAll } from "./dom.js";
import { onStored, recall, remember } from "./storage.js";
import { now, update, watch } from "./store.js";

export const DEFAULTS = {
	odds: false,
	quick: false,
	warn: false,
	standard: "basic",
	system: "hi-lo",
	letters: true,
	doubleClick: false,
	toolbar: true,
	sound: false,
	count: false,
	quiz: false,
	bankroll: 1000,
	unlimited: false,
	face: "",
	back: "",
	felt: "green",
};

const read = () => update({ preferences: recall("preferences", DEFAULTS) });

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
	remember("preferences", changes);
	read();
}

now.preferences = recall("preferences", DEFAULTS);
onStored("preferences", read);

addEventListener("change", ({ target }) => {
	if (!(target instanceof HTMLInputElement && target.name in DEFAULTS)) return;
	const { name, type, checked, value } = target;
	if (target.reportValidity()) prefer({ [name]: type === "checkbox" ? checked : type === "number" ? +value : value });
});

watch(() => {
	for (const [name, value] of Object.entries(now.preferences)) {
		for (const input of /** @type {HTMLInputElement[]} */ (findAll(`input[name=${name}]`))) {
			if (input.type !== "number") input.checked = input.type === "checkbox" ? !!value : input.value === value;
			else if (input !== document.activeElement) input.value = String(value);
		}
	}
});
