// The clock of a drill's run. It stands still while the tab is hidden.
import { write } from "../dom.js";
import { decimals } from "../text/numbers.js";

/** @param {number} time */
export const seconds = (time) => `${decimals(1)(time / 1000)} s`;

let [time, running, timer] = [0, false, 0];
/** When time was last added, or null while none passes. @type {number | null} */
let since = null;

function tick() {
	const now = performance.now();
	time += now - (since ?? now);
	since = running && !document.hidden ? now : null;
	write("#drill-clock", seconds(time));
}

export function start() {
	stop();
	running = true;
	timer = setInterval(tick, 100);
	tick();
}

/** Returns the time so far, in milliseconds. */
export function stop() {
	running = false;
	clearInterval(timer);
	tick();
	return time;
}

export function reset() {
	[time, since] = [0, null];
	stop();
}

document.addEventListener("visibilitychange", () => running && tick());
