// The counting systems.
import { request } from "../api/http.js";
import { store } from "../store.js";

/** @type {Schemas["CountSystems"] | undefined} */
let catalogue;

/** The systems, and the number of index plays that the coach teaches. */
export async function loadCounting() {
	catalogue ??= /** @type {Schemas["CountSystems"]} */ (await request("GET", "counts"));
	return catalogue;
}

export const loadSystems = async () => (await loadCounting()).counts;

/** The system selected in the preferences. @param {CountSystem[]} all */
export const preferredSystem = (all) => all.find(({ name }) => name === store.preferences.system) ?? all[0];

/** The name of the count that this system bets and plays by. @param {CountSystem} system */
export const countName = ({ balanced }) => (balanced ? "true count" : "running count");

/** The ranks that share each tag, the highest tag first. @param {CountSystem} system */
export const tagGroups = ({ tags }) =>
	[...new Set(Object.values(tags))]
		.sort((one, other) => other - one)
		.map((tag) => ({ tag, ranks: Object.keys(tags).filter((rank) => tags[rank] === tag) }));
