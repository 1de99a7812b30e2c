// Plays a room's versions in order and once each, whether they arrive by stream or in a response.
import { playCue } from "../dom.js";
import { currentGameId } from "../play/identity.js";
import { refreshRecord } from "../play/resume.js";
import { isMoveInDoubt, resolveFailedMove } from "../play/send-move.js";
import { hasDecision, stageKey, store, update } from "../store.js";
import { announce, playEvents } from "../table/events.js";
import { limitDelay } from "../table/motion.js";
import { setClock } from "./clock.js";
import { isolatedName } from "./names.js";
import { closeBetting, seatChanges, seatKey, spectatorChanges } from "./own-seat.js";
import { ownSeat, peopleIn, wasSkipped } from "./queries.js";
import { missedNotice, promptFor, statusOf } from "./text.js";

/** The longest delay before a version is fully shown: when it is the player's turn, and otherwise. */
const MAX_DELAY_ON_TURN = 650;
const MAX_DELAY = 6000;

/** The version being played, and those waiting. @type {RoomSnapshot[]} */
const queue = [];
let allShown = Promise.resolve();
let lastStatus = "";
/** Whether the player is away because the host skipped them. */
let skipped = false;

/** Emits a "state" event for each new state of the player's seat, as soon as it arrives. */
export const arrivals = new EventTarget();

/** @param {RoomSnapshot} snapshot */
const belongsHere = ({ room, game }) => room.id === store.roomId && (game?.id ?? "") === currentGameId();

/** How many versions the snapshot is ahead of what the same viewer had. @type {(snapshot: RoomSnapshot, had: Pick<typeof store, "room" | "game">) => number} */
const versionsAhead = ({ room, game }, had) =>
	had.room?.id === room.id && had.game?.id === game?.id ? room.version - had.room.version : Infinity;

/** Divides the remaining time among the remaining events. @param {number} played events of the first version already played */
function keepPace(played) {
	const due = Math.min(
		...queue.map(({ game, receivedAt }) => receivedAt + (hasDecision(game) ? MAX_DELAY_ON_TURN : MAX_DELAY)),
	);
	const steps = queue.reduce((sum, { room }) => sum + room.events.length, -played);
	limitDelay((due - performance.now()) / steps);
}

/** @param {RoomSnapshot} snapshot */
async function animate({ room, game }) {
	keepPace(0);
	closeBetting(game);
	/** The last events of a round may be for a bot or a player who no longer has the seat. @param {RoomSeat} seat */
	function seatName(seat) {
		if (seat.bot_hands) return "Bot";
		return seat.seat === game?.seat ? "" : isolatedName(seat) || "Free seat";
	}
	await playEvents(game, { room, seatName, beforeEvent: keepPace }).finally(() => limitDelay(Infinity));
}

/** Shows a snapshot. `store.game` is replaced only if cards moved or the seat's stage changed, because views reset when it is. @param {RoomSnapshot} snapshot */
function showSnapshot(snapshot) {
	const { room, game } = snapshot;
	const { game: before, prompt: previousPrompt } = store;
	const seatChanged = store.scene?.dealing || seatKey(game) !== seatKey(before);
	const changes = !game ? spectatorChanges(room) : seatChanged ? seatChanges(game) : {};
	const own = changes.scene ?? store.scene;
	const scene = own && { ...own, seats: structuredClone(room.seats.map(({ hands }) => hands)), turn: room.turn };
	const prompt = promptFor(snapshot);
	const notice = game && missedNotice(before, game);
	skipped = !!game && ownSeat(game).away && (skipped || wasSkipped(before, game));
	// Keep a hint or a message about the bet until the status really changes.
	const status = statusOf({ ...snapshot, skipped });
	if (status !== lastStatus || stageKey(game) !== stageKey(before)) changes.status = status;
	lastStatus = status;
	// Advice from one stage of a tournament is wrong in the next.
	const isNewStage = !!store.room && store.room.tournament?.state !== room.tournament?.state;
	update({ ...changes, room, seat: game, scene, prompt, notice: notice || (isNewStage ? "" : store.notice) });
	// A move that seemed lost may arrive late. While the table is busy, the running task reports it instead.
	const late = !store.busy && isMoveInDoubt() ? resolveFailedMove() : null;
	if (late?.made) update({ notice: late.text });
	if (prompt && prompt !== previousPrompt) {
		announce(`${prompt}.`);
		if (peopleIn(room).length > 1) playCue("turn");
	}
	if (game?.phase === "finished" && seatChanged) refreshRecord();
}

/** @param {RoomSnapshot} snapshot */
async function show(snapshot) {
	// Skip the animation if versions were missed, because the events would not start from the current scene.
	if (belongsHere(snapshot) && versionsAhead(snapshot, store) === 1 && snapshot.room.events.length)
		await animate(snapshot);
	if (belongsHere(snapshot)) showSnapshot(snapshot);
}

/** Resolves when the table shows this version, or a later one. @param {Game | Room} state */
export function receive(state) {
	const [room, game] = "seats" in state ? [state, null] : [/** @type {Room} */ (state.room), state];
	const snapshot = { room, game, receivedAt: performance.now() };
	const ahead = belongsHere(snapshot) ? versionsAhead(snapshot, queue.at(-1) ?? store) : -1;
	if (ahead >= 0) setClock(snapshot);
	if (ahead <= 0) return allShown;
	queue.push(snapshot);
	if (game) arrivals.dispatchEvent(new CustomEvent("state", { detail: game }));
	allShown = allShown
		.then(() => show(snapshot))
		.catch(reportError)
		.finally(() => queue.shift());
	return allShown;
}

/** Restores the room's status message, replacing any shown since. */
export const restoreStatus = () => update({ status: lastStatus });
