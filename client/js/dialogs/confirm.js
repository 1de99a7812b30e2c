// Asks before the player does what cannot be undone.
import { find, write } from "../dom.js";
import { stageKey, store, subscribe } from "../store.js";
import { frame } from "./frame.js";

const dialog = frame(find("#confirm-dialog", HTMLDialogElement));
let isOutdated = () => false;

/**
 * Asks for confirmation unless `warning` is empty. The dialog closes by itself if the game moves on.
 * @type {(question: string, confirmLabel: string, warning: string, game: Game | null) => Promise<boolean>}
 */
export async function askToConfirm(question, confirmLabel, warning, game) {
	if (!warning) return true;
	write("#confirm-title", question);
	write("#confirm-text", warning.trim());
	write("#confirm-yes", confirmLabel);
	const isLater = () => (store.game?.version ?? 0) > (game?.version ?? 0) && stageKey(store.game) !== stageKey(game);
	isOutdated = () => store.game?.id !== game?.id || isLater();
	dialog.returnValue = "";
	dialog.showModal();
	// Not `autofocus`, which a frame reports as an error.
	find("#confirm-no").focus();
	await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
	return dialog.returnValue === "yes";
}

subscribe(() => dialog.open && isOutdated() && dialog.close(""));
