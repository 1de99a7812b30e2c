// The choices of bots and of time, for the dialog that makes a room and for the host's.
import { plural } from "../../text/numbers.js";

const TIMES = [10, 20, 30, 60, 300];

/** Keeps the options if they are the same, so that an open list stays open. @type {(select: HTMLSelectElement, values: number[], label: (value: number) => string) => void} */
function offer(select, values, label) {
	if (Array.from(select.options, ({ value }) => value).join() === values.join()) return;
	select.replaceChildren(...values.map((value) => new Option(label(value), String(value))));
}

/** @type {(select: HTMLSelectElement, most: number, chosen: number) => void} */
export function offerBots(select, most, chosen) {
	offer(select, [...Array(most + 1).keys()], String);
	select.value = String(Math.min(chosen, most));
}

/** A room made through the API may have any time. @type {(select: HTMLSelectElement, chosen: number) => void} */
export function offerTimes(select, chosen) {
	const times = [...new Set([...TIMES, chosen])].sort((a, b) => a - b);
	offer(select, times, (seconds) => (seconds % 60 ? plural(seconds, "second") : plural(seconds / 60, "minute")));
	select.value = String(chosen);
}
