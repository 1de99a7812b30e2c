// Selecting a betting spot by pointer or keyboard, and dropping chips on it.
import { closestTo, find, findAll, neighbour } from "../dom.js";
import { mayBet } from "../store.js";
import { addBox, addChip, selectSpot } from "./bets.js";

/** How many pixels from a spot a chip may be dropped. */
const DROP_DISTANCE = 48;
const SPOTS = "#hands [data-spot]";
const addBoxButton = find("#add-box");

/** @type {(element: HTMLElement) => Spot} */
export const spotOf = ({ dataset }) => ({ box: Number(dataset.box), name: dataset.spot ?? "" });

/** Bets the chip on the nearest spot, if one is close enough. @type {(release: MouseEvent, chip: number) => void} */
export function dropChip({ clientX: x, clientY: y }, chip) {
	/** @param {Element} element */
	function distanceTo(element) {
		const { left, right, top, bottom, width } = element.getBoundingClientRect();
		return width ? Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0)) : Infinity;
	}
	const [nearest] = [...findAll(SPOTS), addBoxButton].sort((a, b) => distanceTo(a) - distanceTo(b));
	if (distanceTo(nearest) > DROP_DISTANCE) return;
	if (nearest === addBoxButton) return addBox(chip);
	selectSpot(spotOf(nearest));
	addChip(chip);
}

find("#hands").addEventListener("click", (event) => {
	const spot = closestTo(event, SPOTS);
	if (spot) selectSpot(spotOf(spot));
});

// While the table has the focus, the arrow keys move between spots, and a digit starts typing the bet.
addEventListener("keydown", (event) => {
	const { target, key } = event;
	const onTable = target === document.body || target === find("#table") || closestTo(event, SPOTS);
	if (!onTable || !mayBet() || event.ctrlKey || event.altKey || event.metaKey) return;
	if (/^\d$/.test(key)) return find("#bet").focus();
	if (!["ArrowLeft", "ArrowRight", " "].includes(key)) return;
	const chosen = find(`${SPOTS}[tabindex="0"]`);
	chosen.focus();
	const next = neighbour(event, findAll(`${SPOTS}[tabindex]`)) ?? chosen;
	selectSpot(spotOf(next));
	next.focus();
});
