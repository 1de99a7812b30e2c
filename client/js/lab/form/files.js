// The text areas that take a file, or rows pasted from a spreadsheet. The server reads the text.
import { attempt } from "../../dialogs/dialog.js";
import { findAll, make, set } from "../../dom.js";
import { fieldProblem } from "./errors.js";
import { applies } from "./fields.js";

/** The API's limit on a request's body. */
const MAX_BYTES = 64 * 1024;
const TOO_LARGE = `is too large: the limit is ${MAX_BYTES / 1024} KiB.`;

const areas = () => /** @type {HTMLTextAreaElement[]} */ (findAll(".lab-file textarea"));

/** @param {string} text */
const isTooLarge = (text) => new Blob([JSON.stringify({ text })]).size > MAX_BYTES;

/** Throws if any text is too long to send. */
export function checkSizes() {
	const area = areas().find((area) => applies(area) && isTooLarge(area.value));
	if (area) throw fieldProblem(area, `The text in “${area.labels[0].textContent}” ${TOO_LARGE}`);
}

/** @type {(file: File, button: HTMLElement) => Promise<string>} */
async function textOf(file, button) {
	const refusal = (/** @type {string} */ reason) => fieldProblem(button, `“${file.name}” ${reason}`);
	if (file.size > MAX_BYTES) throw refusal(TOO_LARGE);
	const bytes = await file.arrayBuffer().catch(() => Promise.reject(refusal("could not be opened.")));
	try {
		return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
	} catch {
		throw refusal("is not UTF-8 text. In your spreadsheet, save it as “CSV UTF-8”, or copy its rows and paste them.");
	}
}

/** Gives each text area a button that fills it from a file. @param {HTMLElement} dialog */
export function setUpFiles(dialog) {
	for (const area of areas()) {
		const picker = /** @type {HTMLInputElement} */ (make("input", { type: "file", hidden: "" }));
		const name = `Choose File… for ${area.labels[0].textContent}`;
		const button = make("button", { type: "button", class: "button", "aria-label": name }, "Choose File…");
		set(area, { wrap: "off", spellcheck: false, autocapitalize: "off" });
		area.after(button, picker);
		button.addEventListener("click", () => picker.click());
		// A file that is refused must not count as a change to the form.
		picker.addEventListener("input", (event) => event.stopPropagation());
		picker.addEventListener("change", () =>
			attempt(dialog, async () => {
				const file = picker.files?.[0];
				picker.value = "";
				if (!file) return;
				area.value = await textOf(file, button);
				area.dispatchEvent(new Event("input", { bubbles: true }));
			}),
		);
	}
}
