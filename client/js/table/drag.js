import { find, set } from "../dom.js";
import { loadStyles } from "../features.js";
import { distance, ignoreClick } from "../window/pointer.js";

await loadStyles("drag");

const DRAG_THRESHOLD = 10;

/**
 * Starts a drag. Once the pointer has moved, a copy of the source follows it. Esc cancels.
 * @param {PointerEvent} press
 * @param {HTMLElement} source
 * @param {(release: PointerEvent) => void} drop
 */
export function drag(press, source, drop) {
	if (press.button || !press.isPrimary) return;
	const listening = new AbortController();
	const options = { signal: listening.signal, capture: true };
	const { x, y, width } = source.getBoundingClientRect();
	const ghost = /** @type {HTMLElement} */ (source.cloneNode(true));
	set(ghost, { inert: "", class: `${source.className} ghost` });
	ghost.style.cssText = `left:${x}px; top:${y}px; --card:${width}px; --chip:${width}px`;
	let moved = false;
	let cancelled = false;

	function cancel() {
		cancelled = true;
		ghost.remove();
		source.classList.remove("lifted");
	}

	/** @param {PointerEvent} event */
	function follow(event) {
		if (cancelled || !event.isPrimary || (!moved && distance(event, press) < DRAG_THRESHOLD)) return;
		if (!moved) find("body").append(ghost);
		moved = true;
		source.classList.add("lifted");
		ghost.style.translate = `${event.clientX - press.clientX}px ${event.clientY - press.clientY}px`;
	}

	/** @param {PointerEvent} event */
	function release(event) {
		const dropped = moved && !cancelled && event.type === "pointerup";

		if (moved || cancelled) ignoreClick();
		listening.abort();
		cancel();
		if (dropped) drop(event);
	}

	addEventListener("pointermove", follow, options);
	addEventListener("pointerup", release, options);
	addEventListener("pointercancel", release, options);
	addEventListener("keydown", (event) => event.key === "Escape" && cancel(), options);
}

/** @type {(event: MouseEvent, element: Element, margin?: number) => boolean} */
export function isOver({ clientX: x, clientY: y }, element, margin = 0) {
	const { left, right, top, bottom } = element.getBoundingClientRect();
	return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}
