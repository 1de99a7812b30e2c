// Makes the moves that the page asks for.
import { act } from "../play/actions.js";
import { allows, ownActions, store, subscribe } from "../store.js";
import { shownState } from "./reports.js";

const isIdle = () => !store.busy && !store.scene?.dealing;

let onIdle = () => {};
subscribe(() => isIdle() && onIdle());

/** @type {(detail: string) => FrameMessage} */
const refused = (detail) => ({ type: "refused", detail });

/** Returns the answer for the page, which sends one move at a time. @type {(name: string) => Promise<FrameMessage>} */
export async function makeMove(name) {
	while (!isIdle())
		await new Promise((resolve) => {
			onIdle = () => resolve(null);
		});
	const before = store.game;
	if (!before || !allows(name))
		return refused(`"${name}" is not allowed now. Allowed: ${before?.allowed_actions.join(", ") || "nothing"}.`);
	await act(name);
	const after = /** @type {Game | null} */ (shownState());
	const isMade = after?.id === before.id && ownActions(after).times > ownActions(before).times;
	if (isMade && ownActions(after).action === name) return { type: "made", detail: after };
	return refused(store.notice || store.status);
}
