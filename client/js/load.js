// Loads what is seldom used when it is first wanted. Whatever fails to load can be asked for again.
import { Problem } from "./api/problem.js";
import { make } from "./dom.js";

/** @type {Map<string, Promise<any>>} */
const loads = new Map();
let failures = 0;

/** @type {<T>(path: string, start: () => Promise<T>) => Promise<T>} */
function once(path, start) {
	const loading =
		loads.get(path) ??
		start().catch(() => {
			loads.delete(path);
			failures++;
			throw new Problem(0);
		});
	loads.set(path, loading);
	return loading;
}

/**
 * A browser never fetches a module again under an address that has failed, so each try has an address of its own.
 * For the same reason, such a module `import`s only what the first load holds, and gets the rest through here.
 * @type {<Path extends keyof OnDemand>(path: Path) => Promise<OnDemand[Path]>}
 */
export const loadModule = (path) => once(`js/${path}`, () => import(`./${path}.js${failures ? `?${failures}` : ""}`));

export const loadRooms = () => loadModule("rooms/visiting");

/** @param {string} path from css/, without ".css" */
export const loadStyle = (path) =>
	once(`css/${path}`, () => {
		const link = document.head.appendChild(make("link", { rel: "stylesheet", href: `css/${path}.css` }));
		return new Promise((loaded, failed) => {
			link.onload = loaded;
			link.onerror = () => failed(link.remove());
		});
	});

/** Gives the markup of views/NAME.html. @param {string} name */
export const loadView = (name) =>
	once(`views/${name}`, async () => {
		const reply = await fetch(`views/${name}.html`);
		return reply.ok ? reply.text() : Promise.reject();
	});
