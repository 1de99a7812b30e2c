// Opens a dialog, which is loaded the first time. Until it comes another stands in for it, so that no key plays the hand.
import { retry, timed } from "../api/patience.js";
import { find, write } from "../dom.js";
import { loadModule } from "../load.js";
import { now, redraw, watch } from "../store.js";
import { frame, showError } from "./frame.js";

const standIn = frame(find("#loading-dialog", HTMLDialogElement));
/** @type {Map<string, (part?: string) => void>} */
const openers = new Map();
let asked = { module: "", token: "", failed: false };

/** @param {Problem} problem */
function failed({ message }) {
	asked.failed = true;
	showError(standIn, message);
	redraw();
}

/** @type {(module: DialogModule, title: string, part?: string) => Promise<void>} */
export async function openDialog(module, title, part) {
	if (!openers.has(module)) {
		asked = { module, token: now.identity.token, failed: false };
		const wanted = () => standIn.open && asked.module === module;
		write("#loading-title", title);
		showError(standIn, "");
		standIn.showModal();
		redraw();
		const loaded = await retry(() => timed(loadModule(module)), { wanted, failed });
		if (!loaded || !wanted()) return;
		openers.set(module, loaded.open);
		standIn.close();
	}
	openers.get(module)?.(part);
}

// Signing out needs no server, so it is offered here when the Player dialog cannot be had.
watch(() => {
	find("#loading-way-out").hidden = asked.module !== "dialogs/player" || !(asked.failed || now.overdue);
	if (standIn.open && asked.token !== now.identity.token) standIn.close();
});
