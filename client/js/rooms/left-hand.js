// Reports the result of a hand that the player left in a room. The room shows it to spectators until the next deal.
import { nullOn, retry } from "../api/problem.js";
import { sleep } from "../dom.js";
import { refreshRecord } from "../play/resume.js";
import { store, update } from "../store.js";
import { resultReason, verdict } from "../text/play.js";
import { getRoom } from "./routes.js";

/** Well within the pause that a room makes after a round. */
const POLL_DELAY = 700;

/** Returns the first version of the room that is past the round, or nothing if the room or the player has gone. @type {(id: string, round: number) => Promise<Room | null | undefined>} */
async function afterRound(id, round) {
	const { token } = store.identity;
	const wanted = () => token === store.identity.token;
	for (;;) {
		const room = await retry(() => getRoom(id).catch(nullOn(404)), { wanted });
		if (room?.round !== round || room.phase !== "playing") return wanted() ? room : null;
		await sleep(POLL_DELAY);
	}
}

/** @param {Game} left the seat, with its hand in play */
export async function reportResult(left) {
	update({ notice: "You will see your hand’s result here when the round ends." });
	const room = left.room && (await afterRound(left.room.id, left.round));
	if (!room) return;
	const seat = room.seats[left.seat ?? 0];
	const hand = { ...left, dealer: room.dealer, hands: seat.hands, net: seat.net };
	const result =
		room.round === left.round && seat.hands.length
			? `Your hand in the room was played out for you. ${resultReason(hand)} ${verdict(hand).text}.`
			: `The room has played on, and no longer shows your hand.${left.round_ranked ? " History has it." : ""}`;
	update({ notice: result });
	refreshRecord();
}
