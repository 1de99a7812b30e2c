// Holds back the end of a tournament until the last hand's result has been seen.
import { redraw, store } from "../../store.js";

const RESULT_MS = 2500;

let seen = { id: "", state: "" };
let timer = 0;

/** Whether a tournament has just finished on this screen. Whoever arrives later does not wait. */
export function isResultOnShow() {
	const now = { id: store.roomId, state: store.room?.tournament?.state ?? "" };
	if (now.id !== seen.id || now.state !== seen.state) {
		clearTimeout(timer);
		const hasJustEnded = now.id === seen.id && seen.state === "playing" && now.state === "finished";
		timer = hasJustEnded ? setTimeout(endPause, RESULT_MS) : 0;
		seen = now;
	}
	return timer > 0;
}

function endPause() {
	timer = 0;
	redraw();
}
