// Entering a room, sitting down and leaving. The tab's URL says which room it shows.

import { api } from "../api/http.js";
import { asProblem, nullOn } from "../api/problem.js";
import { askToConfirm } from "../dialogs/confirm.js";
import { focusTable } from "../dom.js";
import { allGames, buyIn, loadTableFeatures } from "../play/games.js";
import { currentSeat, readIdentity, saveIdentity } from "../play/identity.js";
import { flushOutbox, queueLeaveSeat, sendQueued } from "../play/outbox.js";
import { resume } from "../play/resume.js";
import { exclusively } from "../play/session.js";
import { isBroke, setStatus, store, update } from "../store.js";
import { hasHandInPlay, leaveSeatWarning } from "../text/warnings.js";
import { connect, disconnect } from "./connection.js";
import { storeHostKey } from "./host-keys.js";
import { reportResult } from "./left-hand.js";
import { refusal } from "./nickname.js";
import { receive, restoreStatus } from "./playback.js";
import { ownSeat, standingAt } from "./queries.js";
import { getRoom, linkTo } from "./routes.js";
import { asSentence, LOST_SEAT, missedNotice, ROOM_NOTICES } from "./text.js";

const ID = /^[\w-]+$/;

/** Clears the felt and switches to a room, or to the solo game if the id is empty. @param {string} roomId */
function goTo(roomId) {
	history.replaceState(history.state, "", linkTo(roomId));
	refusal.text = "";
	const cleared = { room: null, game: null, scene: null, ended: null, odds: null, prompt: "" };
	update({ ...cleared, roomId, status: "Setting the table…" });
}

/** Stores the seat for a room, or removes it. @type {(room: string, seat?: SeatClaim) => void} */
export function storeSeat(room, seat) {
	const { [room]: stored, ...others } = readIdentity().rooms;
	if (stored !== seat) saveIdentity({ rooms: seat ? { ...others, [room]: seat } : others });
}

/** Stores a seat request for `resumeRoom` to send, so that it survives failures and reloads. @type {(room: Room, wishes?: Pick<NewGameRequest, "seat" | "nickname">) => void} */
export function requestSeat({ id, rules }, { seat, nickname } = {}) {
	if (readIdentity().rooms[id]) return;
	// `randomUUID` is unavailable on pages served over plain http, as on a home network.
	const idempotency_key = crypto.getRandomValues(new BigUint64Array(3)).join("-");
	storeSeat(id, { room: id, seat, nickname: nickname || undefined, bankroll: buyIn(rules), idempotency_key });
}

/** @param {SeatClaim} seat */
async function fetchOrTakeSeat(seat) {
	if (typeof seat === "string") return seat ? api.game(seat).catch(nullOn(401, 403, 404)) : null;
	// Send queued requests first, since one may free the requested seat.
	await sendQueued();
	const answer = await api.create(seat).catch(asProblem);
	if (!(answer instanceof Error)) return answer;
	if (answer.transient) throw answer;
	refusal.text = asSentence(answer.errors.find(({ field }) => field === "nickname")?.message ?? "");
	return null;
}

/** The seat stored in this browser, or else one that the player took on another device. @param {SeatClaim} stored */
const findSeat = async (stored) =>
	(await fetchOrTakeSeat(stored)) ??
	(store.identity.token ? (await allGames()).find(({ room }) => room?.id === store.roomId) : null);

/** @param {Game | Room} state */
async function showRoom(state) {
	await loadTableFeatures(state);
	await receive(state);
	restoreStatus();
	connect();
}

/** Why the server took a seat away, or "" if it did not. @param {string} id */
async function whyLost(id) {
	const answer = await api.game(id).catch(asProblem);
	if (answer instanceof Error && answer.transient) throw answer;
	return (answer instanceof Error && LOST_SEAT[answer.reason ?? ""]) || "";
}

/** A listed room refuses a free seat only when the address already has too many. @type {(room: Room, wanted?: number | null) => string} */
function whyRefused(room, wanted) {
	// A refused nickname is explained at its field.
	if (refusal.text) return "";
	if (!room.open_seats) return room.tournament?.state === "playing" ? ROOM_NOTICES.tournamentOn : ROOM_NOTICES.full;
	return room.listed && !room.seats[wanted ?? -1]?.taken ? ROOM_NOTICES.tooManySeats : ROOM_NOTICES.notSeated;
}

/** The version of `resume` for a tab that shows a room. @returns {Promise<string>} */
export async function resumeRoom() {
	const { roomId, game: before } = store;
	const stored = currentSeat();
	const game = ID.test(roomId) && (await findSeat(stored));
	const state = game || (ID.test(roomId) && (await getRoom(roomId).catch(nullOn(404))));
	// Ask before the seat is forgotten, so that the answer survives a failure. Another tab may have forgotten it already.
	const lostId = typeof stored === "string" && (stored || before?.id);
	const reason = state && !game && lostId ? await whyLost(lostId) : "";
	// Another tab has sat down or left meanwhile.
	if (JSON.stringify(currentSeat(readIdentity())) !== JSON.stringify(stored)) return resumeRoom();
	storeSeat(roomId, game ? game.id : undefined);
	if (!state) {
		storeHostKey(roomId);
		goTo("");
		const notice = await resume(true);
		return store.game ? ROOM_NOTICES.gone : notice;
	}
	await showRoom(state);
	const asked = typeof stored !== "string";
	if (asked && game) focusTable();
	if (!("seats" in state)) return missedNotice(before, state);
	if (asked) return whyRefused(state, stored.seat);
	if (stored) return reason || ROOM_NOTICES.lostSeat;
	return reason || (before ? ROOM_NOTICES.leftElsewhere : state.stacked ? ROOM_NOTICES.stacked : "");
}

/** Leaves the seat at once, and queues the request to the server. */
function giveUpSeat() {
	disconnect();
	if (currentSeat()) queueLeaveSeat(currentSeat());
	storeSeat(store.roomId);
}

/** A seat's starting bankroll is fixed, so buying in again takes a new seat at the same position. */
export const sitDown = (nickname = "") =>
	exclusively(async () => {
		const { game, room } = store;
		if (!room || (game && !isBroke(game))) return;
		if (game) giveUpSeat();
		refusal.text = "";
		requestSeat(room, game ? ownSeat(game) : { nickname });
		update({ notice: await resumeRoom() });
	});

/** Returns whether the player confirmed. @param {string} [why] the reason, if the player did not ask to leave */
export async function leave(why = "") {
	const { room, game } = store;
	const isCompeting = room?.tournament?.state === "playing" && standingAt(room, game?.seat)?.out === false;
	const warning = [why, leaveSeatWarning(game), isCompeting && "You will be out of the tournament."]
		.filter(Boolean)
		.join(" ");
	if (!(await askToConfirm("Leave the room?", "Leave Room", warning, store.game))) return false;
	await exclusively(async () => {
		// A deal that is still being animated has not reached `store.game`.
		const withHand = [store.scene?.dealing ? store.incoming : null, store.game].find(hasHandInPlay);
		if (withHand) {
			const { round, seat, round_ranked: ranked } = withHand;
			reportResult({ room: store.roomId, round, seat: seat ?? 0, ranked });
		}
		giveUpSeat();
		goTo("");
		await flushOutbox();
		await resume(true);
		focusTable();
		setStatus(`${ROOM_NOTICES.left} ${store.status}`);
	});
	return true;
}

/** Shows a room in this tab. Its creator also takes a seat. @type {(room: Room, creator?: {nickname: string}) => Promise<unknown>} */
export const enter = (room, creator) =>
	exclusively(async () => {
		goTo(room.id);
		if (creator) requestSeat(room, creator);
		update({ notice: await resumeRoom() });
	});
