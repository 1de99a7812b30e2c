import { find, write } from "../dom.js";
import { now, stageOf, watch } from "../store.js";
import { frame } from "./frame.js";

const dialog = frame(find("#confirm-dialog", HTMLDialogElement));
let isOutdated = () => false;

/**
 * Asks whether to leave the game, if there is anything to lose. The question is withdrawn when the game moves on.
 * @type {(question: string, yes: string, stakes: string, game: Game | null) => Promise<boolean>}
 */
export async function ask(question, yes, stakes, game) {
	if (!stakes) return true;
	write("#confirm-title", question);
	write("#confirm-text", stakes.trim());
	write("#confirm-yes", yes);
	const isLater = () => (now.game?.version ?? 0) > (game?.version ?? 0) && stageOf(now.game) !== stageOf(game);
	isOutdated = () => now.game?.id !== game?.id || isLater();
	dialog.returnValue = "";
	dialog.showModal();
	await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
	return dialog.returnValue === "yes";
}

watch(() => dialog.open && isOutdated() && dialog.close(""));
