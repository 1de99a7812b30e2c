// Holds back the end of a tournament until the last hand's result has been seen.
import { redraw, store, subscribe } from "../../store.js";

const RESULT_MS = 2500;

/** @type {Room | null} */
let seen = null;
let timer = 0;

/** Whether a tournament has just finished on this screen. Whoever arrives later does not wait. */
export const isResultOnShow = () => timer > 0;

function endPause() {
	timer = 0;
	redraw();
}

subscribe(() => {
	const [before, room] = [seen, store.room];
	seen = room;
	const [was, is] = [before, room].map((shown) => shown?.tournament?.state);
	if (was === is) return;
	clearTimeout(timer);
	timer = was === "playing" && is === "finished" ? setTimeout(endPause, RESULT_MS) : 0;
});
