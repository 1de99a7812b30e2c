// The counting systems.
import { request } from "../api/http.js";
import { store } from "../store.js";

/** @type {CountSystem[] | undefined} */
let systems;

export async function loadSystems() {
	systems ??= /** @type {CountSystem[]} */ ((await request("GET", "counts")).counts);
	return systems;
}

/** The system selected in the preferences. @param {CountSystem[]} all */
export const preferredSystem = (all) => all.find(({ name }) => name === store.preferences.system) ?? all[0];

/** The name of the count that this system bets and plays by. @param {CountSystem} system */
export const countName = ({ balanced }) => (balanced ? "true count" : "running count");

/** The ranks that share each tag, the highest tag first. @param {CountSystem} system */
export const tagGroups = ({ tags }) =>
	[...new Set(Object.values(tags))]
		.sort((one, other) => other - one)
		.map((tag) => ({ tag, ranks: Object.keys(tags).filter((rank) => tags[rank] === tag) }));
