// Asks a returning player which of two games at one table, or two seats in one room, to keep.
import { find, write } from "../dom.js";
import { store, subscribe } from "../store.js";
import { capitalise } from "../text/play.js";
import { tableTitle } from "../text/rules.js";
import { holdings, openRoundWarning } from "../text/warnings.js";
import { defineDialog } from "./dialog.js";

const { dialog, open } = await defineDialog("keep", { fill() {}, styles: ["dialogs/tables"] });
let askedAbout = "";

/** Returns undefined if the player closes the dialog instead. @type {(guests: Game, own: Game) => Promise<Game | undefined>} */
export async function askWhichToKeep(guests, own) {
	const [noun, where] = own.room ? ["seat", "in this room"] : ["game", `at ${tableTitle(own)}`];
	write("#keep-title", `Keep which ${noun}?`);
	write("#keep-text", `You already have a ${noun} ${where}. The one that you do not keep ends for good.`);
	write("#keep-own strong", `Keep your earlier ${noun}`);
	write("#keep-own span", `${capitalise(holdings(own))}.`);
	write("#keep-guests strong", `Keep the ${noun} you had as a guest`);
	write("#keep-guests span", `${capitalise(holdings(guests))}.`);
	write("#keep-guests small", openRoundWarning(own).replace("Your hand", "The other hand"));
	askedAbout = guests.id;
	dialog.returnValue = "";
	open();
	find("#keep-text").focus();
	await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
	return [guests, own][["guests", "own"].indexOf(dialog.returnValue)];
}

// Another tab may answer first.
subscribe(() => dialog.open && store.identity.claims[askedAbout] !== null && dialog.close(""));
