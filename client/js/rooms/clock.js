// The room's clock, counted down from the newest version by this computer's own time.
import { findAll, set } from "../dom.js";
import { now } from "../store.js";

/** The last seconds, in which the clock turns red. */
const URGENT = 5;

/** @type {number | null} */
let deadline = null;
let version = 0;
let timer = 0;

/** @param {Sight} sight */
export function setClock({ room, came }) {
	deadline = room.seconds_left === null ? null : came + room.seconds_left * 1000;
	version = room.version;
}

/** In milliseconds. Null while no clock runs. */
export const timeLeft = () => (deadline === null ? null : Math.max(deadline - performance.now(), 0));

/** Only attributes change, so that a tick does not lay the felt out again. */
export function drawClock() {
	clearTimeout(timer);
	const left = now.room?.version === version ? timeLeft() : null;
	const seconds = left === null ? null : Math.ceil(left / 1000);
	for (const clock of findAll("#seats .clock")) {
		const shown = clock.closest("[data-awaited]") ? seconds : null;
		set(clock, { "data-seconds": shown, "aria-label": shown === null ? null : `${shown} seconds left` });
		clock.classList.toggle("urgent", shown !== null && shown <= URGENT);
		clock.style.setProperty("--share", String((shown ?? 0) / (now.room?.turn_seconds ?? 1)));
	}
	if (left) timer = setTimeout(drawClock, (left % 1000) + 1);
}
