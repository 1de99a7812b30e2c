// The form's choices of count and of index plays.
import { find, make, set, write } from "../../dom.js";
import { loadCounting, loadSystems, preferredSystem } from "../systems.js";
import { field } from "./fields.js";

/** Each system twice: for ordinary decks, and for Spanish ones. @type {CountSystem[]} */
let systems = [];

export async function listCounts() {
	const [{ counts, index_plays }, spanish] = await Promise.all([
		loadCounting({}),
		loadSystems({ spanish_decks: true }),
	]);
	systems = [...counts, ...spanish];
	field("count").replaceChildren(
		...counts.map(({ name, title }, at) => make("option", { value: name, selected: at ? null : "" }, title)),
		make("option", { value: "own" }, "Your own tags…"),
	);
	set(find("#lab-taught"), { value: index_plays });
	write("#lab-taught", `The coach’s, up to ${index_plays}`);
}

/** Undefined for the player's own tags. @type {(count: string, rules: Rules) => CountSystem | undefined} */
export const namedSystem = (count, { spanish_decks }) =>
	systems.find(({ name, spanish }) => name === count && spanish === spanish_decks);

/** Chooses the count system from the preferences, unless the player has typed tags. */
export function followCountSystem() {
	if (field("count").value !== "own") field("count").value = preferredSystem(systems).name;
}
