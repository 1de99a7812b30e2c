// Makes the moves that the page asks for.
import { act } from "../play/actions.js";
import { allows, ownActions, store } from "../store.js";
import { catchUp } from "./following.js";
import { whenIdle } from "./idle.js";
import { whyClosed } from "./opening.js";
import { shownState } from "./reports.js";

/** @type {(detail: string) => FrameMessage} */
const refused = (detail) => ({ type: "refused", detail });

/** @type {(name: string) => Promise<FrameMessage>} */
async function move(name) {
	if (whyClosed) return refused(whyClosed);
	const before = store.game;
	if (!before || !allows(name))
		return refused(`"${name}" is not allowed now. Allowed: ${before?.allowed_actions.join(", ") || "nothing"}.`);
	await act(name);
	const after = /** @type {Game | null} */ (shownState());
	const isMade = after?.id === before.id && ownActions(after).times > ownActions(before).times;
	if (isMade && ownActions(after).action === name) return { type: "made", detail: after };
	return refused(store.notice || store.status);
}

/** Returns the answer for the page, which sends one move at a time. @param {string} name */
export async function makeMove(name) {
	await whenIdle(catchUp);
	return whenIdle(() => move(name));
}
