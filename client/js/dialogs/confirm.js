import { find, write } from "../dom.js";
import { inRound, now } from "../store.js";
import { defineDialog, openDialog } from "./dialog.js";

const dialog = await defineDialog("confirm");

/** Asks first if a round is being played. @type {(question: string, yes: string) => Promise<boolean>} */
export async function mayLeave(question, yes) {
	if (!inRound() && !now.scene?.dealing) return true;
	write("#confirm-title", question);
	write("#confirm-yes", yes);
	find("#confirm-ranked").hidden = !now.game?.ranked;
	dialog.returnValue = "";
	openDialog("confirm");
	await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
	return dialog.returnValue === "yes";
}
