// Tells the page of each change, once it shows on the felt.
import { inRound, store, subscribe } from "../store.js";
import { tellPage } from "./page.js";

/** The game or the seat, or for a spectator the room. */
export const shownState = () => (store.room ? (store.seat ?? store.room) : store.game);

/** @param {Game | Room} state */
const isOver = (state) => state.phase === ("seats" in state ? "betting" : "finished");

/** @param {Game | Room} state */
function roundsEnded(state) {
	const room = "seats" in state ? state : state.room;
	const isPlaying = room ? room.phase === "playing" : inRound(/** @type {Game} */ (state));
	return state.round - Number(isPlaying);
}

/** @type {Game | Room | null} */
let reported = null;

subscribe(() => {
	const [before, state] = [reported, shownState()];
	if (!state || (state.id === before?.id && state.version === before.version)) return;
	reported = state;
	tellPage({ type: "state", detail: state });
	if (state.id === before?.id && isOver(state) && roundsEnded(state) > roundsEnded(before))
		tellPage({ type: "round", detail: state });
});
