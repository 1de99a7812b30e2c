// Redraws plots at their displayed width, so that their text keeps its size when a phone is rotated.
import { find } from "../dom.js";

/** @type {WeakMap<Element, () => void>} */
const drawings = new WeakMap();
const observer = new ResizeObserver((entries) => {
	for (const { target } of entries) drawings.get(target)?.();
});

/** @type {(selector: string, plot: (width: number) => HTMLElement) => void} */
export function showPlot(selector, plot) {
	const frame = find(selector);
	const draw = () => frame.clientWidth && frame.replaceChildren(plot(frame.clientWidth));
	drawings.set(frame, draw);
	observer.observe(frame);
	draw();
}
