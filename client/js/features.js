// Support for features that are imported on first use: their styles and markup, and what happens if they fail to load.
import { Problem } from "./api/problem.js";
import { offerReload } from "./dialogs/loading.js";
import { make } from "./dom.js";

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

export const loadBetting = () => feature(import("./betting/index.js"));

export const loadRooms = () => feature(import("./rooms/index.js"));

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
