// The room's countdown, run on the local clock from the latest version received.
import { findAll, set } from "../dom.js";
import { store } from "../store.js";

/** The clock turns red for this many final seconds. */
const URGENT_SECONDS = 5;

/** @type {number | null} */
let deadline = null;
let version = 0;
let timer = 0;

/** @param {RoomSnapshot} snapshot */
export function setClock({ room, receivedAt }) {
	deadline = room.seconds_left === null ? null : receivedAt + room.seconds_left * 1000;
	version = room.version;
}

/** In milliseconds. Null while no clock runs. */
export const timeLeft = () => (deadline === null ? null : Math.max(deadline - performance.now(), 0));

/** Changes only attributes, so that a tick does not trigger a new layout of the felt. */
export function drawClock() {
	clearTimeout(timer);
	const left = store.room?.version === version ? timeLeft() : null;
	const seconds = left === null ? null : Math.ceil(left / 1000);
	for (const clock of findAll("#seats .clock")) {
		const shown = clock.closest("[data-awaited]") ? seconds : null;
		set(clock, { "data-seconds": shown, "aria-label": shown === null ? null : `${shown} seconds left` });
		clock.classList.toggle("urgent", shown !== null && shown <= URGENT_SECONDS);
		clock.style.setProperty("--share", String((shown ?? 0) / (store.room?.turn_seconds ?? 1)));
	}
	if (left) timer = setTimeout(drawClock, (left % 1000) + 1);
}
