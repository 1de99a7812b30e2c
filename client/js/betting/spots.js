// Choosing a spot on the felt, by pointer or key, and dropping chips on it.
import { find, findAll, neighbour, within } from "../dom.js";
import { mayBet } from "../store.js";
import { addBox, addChip, choose } from "./bets.js";

/** How far from a spot a chip may land. */
const REACH = 48;
const SPOTS = "#hands [data-spot]";
const another = find("#add-box");

/** @type {(element: HTMLElement) => Spot} */
export const spotOf = ({ dataset }) => ({ box: Number(dataset.box), name: dataset.spot ?? "" });

/** Bets the chip on the nearest spot, if one is in reach. @type {(release: MouseEvent, chip: number) => void} */
export function dropChip({ clientX: x, clientY: y }, chip) {
	/** @param {Element} element */
	function gap(element) {
		const { left, right, top, bottom, width } = element.getBoundingClientRect();
		return width ? Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0)) : Infinity;
	}
	const [nearest] = [...findAll(SPOTS), another].sort((a, b) => gap(a) - gap(b));
	if (gap(nearest) > REACH) return;
	if (nearest === another) return addBox(chip);
	choose(spotOf(nearest));
	addChip(chip);
}

find("#hands").addEventListener("click", (event) => {
	const spot = within(event, SPOTS);
	if (spot) choose(spotOf(spot));
});

// On the table, the arrows go from spot to spot, and a digit begins to type the bet.
addEventListener("keydown", (event) => {
	const { target, key } = event;
	const onTable = target === document.body || target === find("#table") || within(event, SPOTS);
	if (!onTable || !mayBet() || event.ctrlKey || event.altKey || event.metaKey) return;
	if (/^\d$/.test(key)) return find("#bet").focus();
	if (!["ArrowLeft", "ArrowRight", " "].includes(key)) return;
	const chosen = find(`${SPOTS}[tabindex="0"]`);
	chosen.focus();
	const next = neighbour(event, findAll(`${SPOTS}[tabindex]`)) ?? chosen;
	choose(spotOf(next));
	next.focus();
});
