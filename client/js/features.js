// Features that are imported on first use: their styles and markup, and what happens if they fail to load.
import { API } from "./api/http.js";
import { nullOn, Problem } from "./api/problem.js";
import { frame, showError } from "./dialogs/frame.js";
import { find, make, write } from "./dom.js";
import { readStored } from "./storage.js";
import { redraw, store, subscribe } from "./store.js";

/**
 * Awaits a feature's `import()`. Browsers cache a failed import, so the only way to retry is to reload the page.
 * @type {<T>(module: Promise<T>) => Promise<T>}
 */
export const feature = (module) =>
	module.catch((error) => {
		console.error("Failed to load a feature:", error);
		offerReload();
		throw new Problem(0, { code: "load_failed" });
	});

/** Reused because even a repeated `import()` can resolve after the next key press. @type {Promise<typeof import("./betting/index.js")>} */
let betting;

export function loadBetting() {
	betting ??= import("./betting/index.js");
	return feature(betting);
}

export const loadRooms = () => feature(import("./rooms/index.js"));

const loadSync = () => import("./learning/sync.js");
const lastSync = () => readStored(`learning ${API}`, { token: "", unsent: "" });

/** Sends any unsent learning progress before its token is revoked. Never throws. @param {string} token */
export const sendLearning = async (token) =>
	lastSync().unsent === token && (await loadSync().catch(() => {}))?.sendBeforeSignOut(token);

/** Whether this browser has learning progress to send, or to delete because its player has left. */
function needsSync() {
	const { token, errands } = store.identity;
	const last = lastSync();
	if (token && token === last.unsent) return true;
	if (token === last.token || errands?.length) return false;
	return last.token || ["practice", "drills", "guide", "ramps"].some((name) => "entries" in readStored(name, {}));
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** Adds a sheet only once, because a second copy would override the sheets in between. @param {string} name */
function loadStyle(name) {
	if (!sheets.has(name)) {
		const link = document.head.appendChild(make("link", { rel: "stylesheet", href: `css/${name}.css` }));
		sheets.set(name, new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
	}
	return sheets.get(name);
}

/** Adds css/NAME.css for each name, in order. @param {string[]} names */
export const loadStyles = (...names) => Promise.all(names.map(loadStyle));

/** Returns the markup of views/NAME.html. @param {string} name */
export async function loadView(name) {
	const reply = await fetch(`views/${name}.html`);
	if (!reply.ok) throw new Error(`${reply.url} returned ${reply.status}`);
	return reply.text();
}

/** Shown while another dialog loads, and to offer a reload when a feature fails to load. */
export const loadingDialog = frame(find("#loading-dialog", HTMLDialogElement));
let shown = { title: "", token: "", failed: false };

/** @param {string} title of the dialog that is loading */
export function showLoading(title, failed = false) {
	shown = { title, token: store.identity.token, failed };
	write("#loading-title", title);
	loadingDialog.showModal();
	redraw();
}

const offerReload = () => showLoading(loadingDialog.open ? shown.title : "Loading", true);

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

/** The optional parts of the table, each with the condition on which it is imported. @type {Map<keyof Preferences | "signedIn" | "seated" | "sync", () => Promise<unknown>>} */
const pending = new Map([
	["odds", () => import("./table/odds.js")],
	["warn", () => import("./table/warning.js")],
	["count", () => import("./table/count.js")],
	["sound", () => import("./table/sounds.js")],
	// Signing out must work offline, so it and its question about seats cannot wait for their first use.
	["signedIn", () => import("./play/players.js")],
	["seated", () => import("./dialogs/confirm.js")],
	["sync", loadSync],
]);

subscribe(() => {
	const { token, rooms } = store.identity;
	const seated = token && Object.keys(rooms).length;
	const conditions = { ...store.preferences, signedIn: token, seated, sync: pending.has("sync") && needsSync() };
	for (const [name, load] of pending) {
		if (!conditions[name]) continue;
		pending.delete(name);
		feature(load()).then(redraw, nullOn());
	}
});
