// What the plots in History and the Lab share.
import { find, make } from "./dom.js";

/** @type {WeakMap<Element, () => void>} */
const drawings = new WeakMap();
const observer = new ResizeObserver((entries) => {
	for (const { target } of entries) drawings.get(target)?.();
});

/** Draws a plot at its displayed width, and again when that changes, so that its text keeps its size. @type {(selector: string, drawAt: (width: number) => HTMLElement) => void} */
export function showPlot(selector, drawAt) {
	const frame = find(selector);
	const draw = () => frame.clientWidth && frame.replaceChildren(drawAt(frame.clientWidth));
	drawings.set(frame, draw);
	observer.observe(frame);
	draw();
}

/** Where a plot's grid lines start, to the right of their labels. */
export const LEFT = 44;

/** @type {(label: string, width: number, height: number, ...parts: HTMLElement[]) => HTMLElement} */
export const plot = (label, width, height, ...parts) =>
	make("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label }, ...parts);

/** A horizontal grid line with its label. @type {(label: string, y: number, width: number, isZero?: boolean) => HTMLElement[]} */
export const level = (label, y, width, isZero) => [
	make("path", { class: isZero ? "zero" : "grid", d: `M${LEFT} ${y}H${width}` }),
	make("text", { class: "end", x: LEFT - 6, y: y + 4 }, label),
];
