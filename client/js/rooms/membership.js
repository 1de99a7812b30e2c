// Entering a room, sitting down and leaving. The tab's URL says which room it shows.

import { api } from "../api/http.js";
import { asProblem, nullOn } from "../api/problem.js";
import { askToConfirm } from "../dialogs/confirm.js";
import { focusTable } from "../dom.js";
import { allGames, buyIn, choiceOf, loadTableFeatures } from "../play/games.js";
import { currentSeat, readIdentity, saveIdentity } from "../play/identity.js";
import { flushOutbox, queueLeaveSeat, sendQueued } from "../play/outbox.js";
import { resume } from "../play/resume.js";
import { exclusively } from "../play/session.js";
import { isBroke, setStatus, store, update } from "../store.js";
import { tableNamed } from "../text/rules.js";
import { hasHandInPlay, leaveSeatWarning } from "../text/warnings.js";
import { connect, disconnect } from "./connection.js";
import { reportResult } from "./left-hand.js";
import { receive, restoreStatus } from "./playback.js";
import { createRoom, getRoom, linkTo } from "./routes.js";
import { freeSeats, missedNotice, ROOM_NOTICES } from "./text.js";

const ID = /^[\w-]+$/;

/** Clears the felt and switches to a room, or to the solo game if the id is empty. @param {string} roomId */
function goTo(roomId) {
	history.replaceState(history.state, "", linkTo(roomId));
	const cleared = { room: null, game: null, scene: null, ended: null, odds: null, prompt: "" };
	update({ ...cleared, roomId, status: "Setting the table…" });
}

/** Stores the seat for a room, or removes it. @type {(room: string, seat?: SeatClaim) => void} */
export function storeSeat(room, seat) {
	const { [room]: stored, ...others } = readIdentity().rooms;
	if (stored !== seat) saveIdentity({ rooms: seat ? { ...others, [room]: seat } : others });
}

/** Stores a seat request for `resumeRoom` to send, so that it survives failures and reloads. @type {(room: Room, seat?: number | null) => void} */
export function requestSeat({ id, rules }, seat) {
	if (readIdentity().rooms[id]) return;
	// `randomUUID` is unavailable on pages served over plain http, as on a home network.
	const idempotency_key = crypto.getRandomValues(new BigUint64Array(3)).join("-");
	storeSeat(id, { room: id, seat, bankroll: buyIn(rules), idempotency_key });
}

/** @param {SeatClaim} seat */
async function fetchOrTakeSeat(seat) {
	if (typeof seat === "string") return seat ? api.game(seat).catch(nullOn(401, 403, 404)) : null;
	// Send queued requests first, since one may free the requested seat.
	await sendQueued();
	const answer = await api.create(seat).catch(asProblem);
	if (!(answer instanceof Error)) return answer;
	if (answer.transient) throw answer;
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

/** If the room is full and the seat has no hand, a newcomer must have taken it. @type {(room: Room, before: Game | null) => string} */
const whyLost = (room, before) =>
	before && !freeSeats(room) && !room.seats[before.seat ?? 0].hands.length
		? ROOM_NOTICES.seatTaken
		: ROOM_NOTICES.lostSeat;

/** A listed room refuses a free seat only when the address already has too many. @type {(room: Room, wanted?: number | null) => string} */
function whyRefused(room, wanted) {
	if (!freeSeats(room)) return ROOM_NOTICES.full;
	return room.listed && !room.seats[wanted ?? -1]?.taken ? ROOM_NOTICES.tooManySeats : ROOM_NOTICES.notSeated;
}

/** The version of `resume` for a tab that shows a room. @returns {Promise<string>} */
export async function resumeRoom() {
	const { roomId, game: before } = store;
	const stored = currentSeat();
	const game = ID.test(roomId) && (await findSeat(stored));
	const state = game || (ID.test(roomId) && (await getRoom(roomId).catch(nullOn(404))));
	// Another tab has sat down or left meanwhile.
	if (JSON.stringify(currentSeat(readIdentity())) !== JSON.stringify(stored)) return resumeRoom();
	storeSeat(roomId, game ? game.id : undefined);
	if (!state) {
		goTo("");
		await resume(true);
		return ROOM_NOTICES.gone;
	}
	await showRoom(state);
	const asked = typeof stored !== "string";
	if (asked && game) focusTable();
	if (!("seats" in state)) return missedNotice(before, state);
	if (asked) return whyRefused(state, stored.seat);
	if (stored) return whyLost(state, before);
	return before ? ROOM_NOTICES.leftElsewhere : state.stacked ? ROOM_NOTICES.stacked : "";
}

/** Leaves the seat at once, and queues the request to the server. */
function giveUpSeat() {
	disconnect();
	if (currentSeat()) queueLeaveSeat(currentSeat());
	storeSeat(store.roomId);
}

/** A seat's starting bankroll is fixed, so buying in again takes a new seat at the same position. */
export const sitDown = () =>
	exclusively(async () => {
		const { game, room } = store;
		if (!room || (game && !isBroke(game))) return;
		if (game) giveUpSeat();
		requestSeat(room, game?.seat);
		update({ notice: await resumeRoom() });
	});

/** Returns whether the player confirmed. @param {string} [why] the reason, if the player did not ask to leave */
export async function leave(why = "") {
	const warning = `${why} ${leaveSeatWarning(store.game)}`.trim();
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

/** The table for a new room, and the most seats that it can have. */
export function newRoomTable() {
	const game = store.game ?? store.ended;
	const choice = game ? choiceOf(game) : store.identity.choice;
	// A quit game in browser storage may date from before `max_seats` existed.
	return { choice, seats: game?.max_seats ?? (tableNamed(choice.table ?? "") ?? store.tables[0]).max_seats };
}

/** @type {(options: import("./routes.js").NewRoom) => Promise<Room>} */
export const makeRoom = (options) =>
	createRoom({ ...newRoomTable().choice, ...options }).catch((error) => {
		const problem = asProblem(error);
		throw problem.status === 503 ? problem.withMessage(ROOM_NOTICES.noRoom) : problem;
	});

/** Shows a room in this tab. Its creator also takes a seat. @param {Room} room */
export const enter = (room, asCreator = false) =>
	exclusively(async () => {
		goTo(room.id);
		if (asCreator) requestSeat(room);
		update({ notice: await resumeRoom() });
	});

export async function addBots() {
	const made = await exclusively(() => makeRoom({ bots: newRoomTable().seats - 1 }).catch(asProblem));
	if (made instanceof Error) update({ notice: made.message });
	else if (made) enter(made, true);
}
