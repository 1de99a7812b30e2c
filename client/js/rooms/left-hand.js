// Reports the result of a hand that the player left in a room. The room shows it to spectators until the next deal.
import { nullOn, retry } from "../api/problem.js";
import { sleep } from "../dom.js";
import { saveIdentity } from "../play/identity.js";
import { refreshRecord } from "../play/resume.js";
import { store, update } from "../store.js";
import { resultReason, verdict } from "../text/play.js";
import { getRoom } from "./routes.js";

/** Well within the pause that a room makes after a round. */
const POLL_DELAY = 700;

/** Returns the first version of the room that is past the round, or nothing if the room or the player has gone. @type {(left: LeftHand) => Promise<Room | null | undefined>} */
async function afterRound({ room: id, round }) {
	const { token } = store.identity;
	const wanted = () => token === store.identity.token;
	for (;;) {
		const room = await retry(() => getRoom(id).catch(nullOn(404)), { wanted });
		if (room?.round !== round || room.phase !== "playing") return wanted() ? room : null;
		await sleep(POLL_DELAY);
	}
}

/** @type {(room: Room, left: LeftHand) => string} */
function resultText({ round, dealer, seats }, left) {
	const hand = { ...seats[left.seat], dealer };
	if (round === left.round && hand.hands.length)
		return `Your hand in the room was played out for you. ${resultReason(hand)} ${verdict(hand).text}.`;
	return `The room has played on, and no longer shows the hand that you left.${left.ranked ? " History has it." : ""}`;
}

/** The hand is stored until it has been reported, so that a reload does not lose its result. @param {LeftHand} left */
export async function reportResult(left) {
	saveIdentity({ leftHand: left });
	update({ notice: "You will see your hand’s result here when the round ends." });
	const room = await afterRound(left);
	if (store.identity.leftHand?.room === left.room) saveIdentity({ leftHand: null });
	if (!room) return;
	update({ notice: resultText(room, left) });
	refreshRecord();
}
