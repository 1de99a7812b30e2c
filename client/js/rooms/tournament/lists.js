// Draws the standings as a list, and as a podium.
import { make } from "../../dom.js";
import { store } from "../../store.js";
import { amount, plural } from "../../text/numbers.js";
import { nameTag } from "../names.js";
import { ordinal, remark } from "./text.js";

const PODIUM_PLACES = 3;

/** @param {Standing} standing */
const isOwn = ({ seat, left }) => seat === store.game?.seat && !left;

/** @param {Standing} standing */
const nameOf = (standing) => nameTag(isOwn(standing) ? "You" : standing.name);

/** @param {Standing} standing */
const row = (standing) =>
	make(
		"li",
		{ "data-own": isOwn(standing) ? "" : null, "data-out": standing.out ? "" : null },
		make("b", { class: "place", "data-place": standing.place }, ordinal(standing.place)),
		" ",
		nameOf(standing),
		" ",
		make("small", {}, remark(standing)),
		" ",
		make("b", {}, amount(standing.chips)),
	);

/** The remark explains why a seat with more chips can stand lower. @param {Standing} standing */
const finisher = (standing) =>
	make(
		"div",
		{ "data-own": isOwn(standing) ? "" : null },
		nameOf(standing),
		standing.out ? make("small", {}, remark(standing)) : "",
	);

/** Those who tie share a step. @type {(entry: [number, Standing[]]) => HTMLElement} */
const step = ([place, standings]) =>
	make(
		"li",
		{ "data-step": place },
		make("p", {}, make("b", {}, ordinal(place)), " ", plural(standings[0].chips, "chip")),
		...standings.map(finisher),
	);

/** What each list shows. Drawing it again would restart its animation, and a screen reader's reading. @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @type {(list: HTMLElement, standings: Standing[], items: () => HTMLElement[]) => void} */
function fill(list, standings, items) {
	const key = JSON.stringify([standings, store.game?.seat]);
	if (drawn.get(list) !== key) list.replaceChildren(...items());
	drawn.set(list, key);
	list.hidden = !standings.length;
}

/** @type {(list: HTMLElement, standings: Standing[]) => void} */
export const drawList = (list, standings) => fill(list, standings, () => standings.map(row));

/** Returns the standings that are not on the podium. @type {(list: HTMLElement, standings: Standing[]) => Standing[]} */
export function drawPodium(list, standings) {
	const best = standings.filter(({ place }) => place <= PODIUM_PLACES);
	fill(list, best, () => [...Map.groupBy(best, ({ place }) => place)].map(step));
	return standings.slice(best.length);
}
