// Plays a room's versions in order and once each, whether they arrive by stream or in a response.
import { playCue } from "../dom.js";
import { currentGameId } from "../play/identity.js";
import { defaultBets, refreshRecord, storeFieldsFor } from "../play/resume.js";
import { isMoveInDoubt, resolveFailedMove } from "../play/send-move.js";
import { allows, hasDecision, stageKey, store, update } from "../store.js";
import { announce, playEvents } from "../table/events.js";
import { limitDelay } from "../table/motion.js";
import { setClock } from "./clock.js";
import { isolatedName } from "./names.js";
import { ownSeat, peopleIn, placedBets } from "./queries.js";
import { missedNotice, promptFor, ROOM_NOTICES, statusOf } from "./text.js";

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

/** The cards are coming, so a change to the bet that has not been sent is dropped. @type {(scene: Scene, bets: Bet[]) => void} */
const closeBetting = (scene, bets) => update({ scene: { ...scene, placedBets: undefined }, bets, betError: "" });

/** @param {RoomSnapshot} snapshot */
async function animate({ room, game }) {
	keepPace(0);
	if (store.scene?.placedBets && !(game && placedBets(game))) closeBetting(store.scene, store.scene.placedBets);
	/** @param {RoomSeat} seat */
	const seatName = (seat) => (seat.bot_hands ? "Bot" : seat.seat === game?.seat ? "" : isolatedName(seat));
	await playEvents(game, { room, seatName, beforeEvent: keepPace }).finally(() => limitDelay(Infinity));
}

/** Whether to keep the bets being edited, which other players' moves must not reset. @param {Game} game */
function keepsBets(game) {
	const before = store.game;
	if (before?.id !== game.id || before.acted?.times !== game.acted?.times) return false;
	const [was, is] = [before, game].map((state) => JSON.stringify(placedBets(state)));
	// A bet that is taken back stays on its spot, to be changed.
	return is ? is === was : allows("deal", before) || (!!was && before.round === game.round);
}

/** @type {(game: Game) => Partial<typeof store>} */
function seatChanges(game) {
	const table = { ...storeFieldsFor(game), hint: "" };
	const placed = placedBets(game);
	const bets = keepsBets(game) ? {} : { ...defaultBets(game), ...(placed && { bets: placed }) };
	const isTakenBack = store.scene?.placedBets && keepsBets(game);
	if (!placed && !isTakenBack) return { ...table, ...bets };
	return { ...table, ...bets, scene: { ...table.scene, hands: [], boxes: [], placedBets: placed } };
}

/** Changes with what the player sees of their own seat. @param {Game | null} game */
const seatKey = (game) =>
	game &&
	JSON.stringify([
		stageKey(game),
		game.deck.remaining,
		game.allowed_actions,
		game.bankroll,
		placedBets(game),
		ownSeat(game).away,
		game.room?.phase,
		game.room?.tournament?.state,
	]);

/** @type {(room: Room) => Partial<typeof store>} */
function spectatorChanges({ dealer, deck }) {
	const nothing = { hands: [], boxes: [], active_hand: null, active_box: null };
	const scene = { ...nothing, dealer: structuredClone(dealer), remaining: deck.remaining };
	return { game: null, scene, ended: null, odds: null, hint: "" };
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
	skipped = !!game && ownSeat(game).away && (skipped || notice === ROOM_NOTICES.skipped);
	// Keep a hint or a message about the bet until the status really changes.
	const status = statusOf({ ...snapshot, skipped });
	if (status !== lastStatus || stageKey(game) !== stageKey(before)) changes.status = status;
	lastStatus = status;
	update({ ...changes, room, scene, prompt, notice: notice || store.notice });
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
