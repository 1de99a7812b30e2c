// The dialog that is shown while another one loads, and that offers a reload when a feature fails to load.
import { find, write } from "../dom.js";
import { redraw, store, subscribe } from "../store.js";
import { frame, showError } from "./frame.js";

export const loadingDialog = frame(find("#loading-dialog", HTMLDialogElement));
let shown = { title: "", token: "", failed: false };

/** @param {string} title of the dialog that is loading */
export function showLoading(title, failed = false) {
	shown = { title, token: store.identity.token, failed };
	write("#loading-title", title);
	loadingDialog.showModal();
	redraw();
}

export const offerReload = () => showLoading(loadingDialog.open ? shown.title : "Loading", true);

find("#reload").addEventListener("click", () => location.reload());

subscribe(() => {
	const { title, token, failed } = shown;
	showError(loadingDialog, failed ? "Part of the page could not be loaded." : "");
	write("#loading-text", failed ? "Reload to try again. You keep your game, your seat and your bets." : "Loading…");
	find("#reload").hidden = !failed;
	// Signing out works offline, so it is offered here when the Player dialog does not load.
	find("#loading-sign-out").hidden = title !== "Player" || !(failed || store.overdue);
	if (loadingDialog.open && token !== store.identity.token) loadingDialog.close();
});
