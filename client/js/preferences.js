// The preferences, shared by all tabs. Any form control named after a preference shows and sets it.
import { findAll } from "./dom.js";
import { onStored, readStored, writeStored } from "./storage.js";
import { store, subscribe, update } from "./store.js";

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
	question: "running",
	shading: false,
	bankroll: 1000,
	unlimited: false,
	face: "",
	back: "",
	felt: "green",
};

const read = () => update({ preferences: readStored("preferences", DEFAULTS) });

/** @param {Partial<Preferences>} changes */
export function setPreferences(changes) {
	writeStored("preferences", changes);
	read();
}

store.preferences = readStored("preferences", DEFAULTS);
onStored("preferences", read);

addEventListener("change", ({ target }) => {
	const control = /** @type {HTMLInputElement} */ (target);
	const { name, type, checked, value } = control;
	if (!Object.hasOwn(DEFAULTS, name) || !control.reportValidity()) return;
	setPreferences({ [name]: type === "checkbox" ? checked : type === "number" ? +value : value });
});

subscribe(() => {
	for (const [name, value] of Object.entries(store.preferences)) {
		for (const control of /** @type {HTMLInputElement[]} */ (findAll(`[name=${name}]`))) {
			if (control.type === "checkbox") control.checked = !!value;
			else if (control.type === "radio") control.checked = control.value === value;
			else if (control !== document.activeElement) control.value = String(value);
		}
	}
});
