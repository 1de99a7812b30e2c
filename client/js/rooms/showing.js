// Shows a room's versions in order, each once, whether a stream or a reply brings it first.
import { cue } from "../dom.js";
import { gameHere } from "../play/identity.js";
import { prepareOdds } from "../play/odds.js";
import { refreshRecord, standingBets, tableFor } from "../play/resume.js";
import { fateOfMove, isMoveInDoubt } from "../play/sending.js";
import { allows, isAsked, now, stageOf, update } from "../store.js";
import { announce } from "../table/announcer.js";
import { playEvents } from "../table/events.js";
import { hurry } from "../table/motion.js";
import { setClock } from "./clock.js";

import { callOf, hasBet, missed, named, peopleIn, statusOf } from "./words.js";

/** How long after it came a version is on the table at the latest: one that asks the player, and any other. */
const OWN_TURN = 650;
const LAG = 6000;

/** The version being played, and those behind it. @type {Sight[]} */
const queue = [];
let allShown = Promise.resolve();
let lastStatus = "";

/** Tells of each of the seat's states as it comes, as a "state" event's detail. */
export const arrivals = new EventTarget();

/** @param {Sight} sight */
const belongsHere = ({ room, game }) => room.id === now.link && (game?.id ?? "") === gameHere();

/** How many versions it is ahead of what the same viewer had. @type {(sight: Sight, had: Pick<typeof now, "room" | "game">) => number} */
const lead = ({ room, game }, had) =>
	had.room?.id === room.id && had.game?.id === game?.id ? room.version - had.room.version : Infinity;

/** Shares the time that is left among the steps that are. @param {number} played of the first version's */
function keepPace(played) {
	const due = Math.min(...queue.map(({ game, came }) => came + (isAsked(game) ? OWN_TURN : LAG)));
	const steps = queue.reduce((sum, { room }) => sum + room.events.length, -played);
	hurry((due - performance.now()) / steps);
}

/** @param {Sight} sight */
async function play({ room, game }) {
	if (game) prepareOdds(game);
	keepPace(0);
	await playEvents(game, { room, seatName: named, beforeEvent: keepPace }).finally(() => hurry(Infinity));
}

/** What the player is putting together outlasts what others do. @param {Game} game */
function keepsBets(game) {
	const before = now.game;
	return before?.id === game.id && allows("deal", before) && before.acted?.times === game.acted?.times;
}

/** @type {(game: Game, room: Room) => Partial<typeof now>} */
function ownPart(game, room) {
	const table = { ...tableFor(game), hint: "" };
	if (!hasBet(game)) return keepsBets(game) ? table : { ...table, ...standingBets(game) };
	const { bet, side_bets } = room.seats[game.seat ?? 0];
	const scene = { ...table.scene, hands: [], boxes: [] };
	return { ...table, ...standingBets(game), scene, bets: [{ bet: bet ?? 0, side_bets }] };
}

/** @type {(room: Room) => Partial<typeof now>} */
function spectatorsPart({ dealer, deck }) {
	const nothing = { hands: [], boxes: [], active_hand: null, active_box: null };
	const scene = { ...nothing, dealer: structuredClone(dealer), remaining: deck.remaining };
	return { game: null, scene, ended: null, odds: null, hint: "" };
}

/** `now.game` stays as it is while no card moves and the seat's stage is the same, and so does all that hangs on it. @param {Sight} sight */
function present(sight) {
	const { room, game } = sight;
	const { game: before, call: called } = now;
	const stirred =
		now.scene?.dealing || stageOf(game) !== stageOf(before) || game?.deck.remaining !== before?.deck.remaining;
	const changes = !game ? spectatorsPart(room) : stirred ? ownPart(game, room) : {};
	const own = changes.scene ?? now.scene;
	const scene = own && { ...own, seats: structuredClone(room.seats.map(({ hands }) => hands)), turn: room.turn };
	const call = callOf(sight);
	// A hint, or a word on the bet, stays until there is something new to say.
	const status = statusOf(sight);
	if (status !== lastStatus || stageOf(game) !== stageOf(before)) changes.status = status;
	lastStatus = status;
	const notice = game && missed(before, game);
	update({ ...changes, room, scene, call, notice: notice || now.notice });
	// A move that seemed lost may yet arrive. While the table is busy, the task at hand tells of it.
	const late = !now.busy && isMoveInDoubt() ? fateOfMove() : null;
	if (late?.made) update({ notice: late.text });
	if (call && call !== called) {
		announce(`${call}.`);
		if (peopleIn(room).length > 1) cue("turn");
	}
	if (game?.phase === "finished" && stirred) refreshRecord();
}

/** @param {Sight} sight */
async function show(sight) {
	// After a gap, the events do not begin where the felt is.
	if (belongsHere(sight) && lead(sight, now) === 1 && sight.room.events.length) await play(sight);
	if (belongsHere(sight)) present(sight);
}

/** Resolves when the table shows this version, or a later one. @param {Game | Room} state */
export function receive(state) {
	const [room, game] = "seats" in state ? [state, null] : [/** @type {Room} */ (state.room), state];
	const sight = { room, game, came: performance.now() };
	const ahead = belongsHere(sight) ? lead(sight, queue.at(-1) ?? now) : -1;
	if (ahead >= 0) setClock(sight);
	if (ahead <= 0) return allShown;
	queue.push(sight);
	if (game) arrivals.dispatchEvent(new CustomEvent("state", { detail: game }));
	allShown = allShown
		.then(() => show(sight))
		.catch(reportError)
		.finally(() => queue.shift());
	return allShown;
}

/** Says again how things stand, over whatever was said meanwhile. */
export const restate = () => update({ status: lastStatus });
