// Coming into a room, sitting down and leaving. The tab's address says which room it shows.
import { asProblem, tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { ask } from "../dialogs/confirm.js";
import { finishErrands, runErrands, vacate } from "../play/errands.js";
import { allGames } from "../play/finding.js";
import { keep, readIdentity, seatHere } from "../play/identity.js";
import { resume } from "../play/resume.js";
import { occupy } from "../play/session.js";
import { buyIn, choiceOf, furnish } from "../play/tables.js";
import { isBroke, now, say, update } from "../store.js";
import { focusTable } from "../window/focus.js";
import { tableNamed } from "../words/rules.js";
import { seatStakes } from "../words/stakes.js";
import { follow, stop } from "./following.js";
import { createRoom, getRoom, linkTo } from "./routes.js";
import { receive, restate } from "./showing.js";
import { freeSeats, missed, SAY } from "./words.js";

const MOST_SEATS = 7;
const ID = /^[\w-]+$/;

/** Clears the felt for a room, or with no id for one's own game. @param {string} link */
function goTo(link) {
	history.replaceState(null, "", linkTo(link));
	const cleared = { room: null, game: null, scene: null, ended: null, odds: null, call: "" };
	update({ ...cleared, link, status: "Setting the table…" });
}

/** Notes the seat in a room, or that there is none. @type {(room: string, seat?: Claim) => void} */
export function noteSeat(room, seat) {
	const { [room]: noted, ...others } = readIdentity().rooms;
	if (noted !== seat) keep({ rooms: seat ? { ...others, [room]: seat } : others });
}

/** Notes the wish, which `resumeRoom` carries out, so that no failure loses it. @type {(room: Room, seat?: number | null) => void} */
export function askForSeat({ id, rules }, seat) {
	if (readIdentity().rooms[id]) return;
	// `randomUUID` is missing where the page comes by plain http, as on a home network.
	const idempotency_key = crypto.getRandomValues(new BigUint64Array(3)).join("-");
	noteSeat(id, { room: id, seat, bankroll: buyIn(rules), idempotency_key });
}

/** @param {Claim} seat */
async function claim(seat) {
	if (typeof seat === "string") return seat ? api.game(seat).catch(tolerate(401, 403, 404)) : null;
	// The seat that is wanted may be one that this browser has yet to leave.
	await finishErrands();
	const answer = await api.create(seat).catch(asProblem);
	if (!(answer instanceof Error)) return answer;
	if (answer.transient) throw answer;
	return null;
}

/** The one that this browser has noted, or else one that the player took on another device. @param {Claim} noted */
const findSeat = async (noted) =>
	(await claim(noted)) ?? (now.identity.token ? (await allGames()).find(({ room }) => room?.id === now.link) : null);

/** @param {Game | Room} state */
async function settleIn(state) {
	await furnish(state);
	await receive(state);
	restate();
	follow();
}

/** A seat that was left would be free, or still hold its hand. @type {(room: Room, before: Game | null) => string} */
const whyLost = (room, before) =>
	before && !freeSeats(room) && !room.seats[before.seat ?? 0].hands.length ? SAY.gaveWay : SAY.lostSeat;

/** A listed room refuses a seat that is free only to an address with too many. @type {(room: Room, wanted?: number | null) => string} */
function whyRefused(room, wanted) {
	if (!freeSeats(room)) return SAY.full;
	return room.listed && !room.seats[wanted ?? -1]?.taken ? SAY.tooManySeats : SAY.notSeated;
}

/** `resume`, for a tab with a room's link. @returns {Promise<string>} */
export async function resumeRoom() {
	const { link, game: before } = now;
	const noted = seatHere();
	const game = ID.test(link) && (await findSeat(noted));
	const state = game || (ID.test(link) && (await getRoom(link).catch(tolerate(404))));
	// Another tab has sat down or left meanwhile.
	if (JSON.stringify(seatHere(readIdentity())) !== JSON.stringify(noted)) return resumeRoom();
	noteSeat(link, game ? game.id : undefined);
	if (!state) {
		goTo("");
		await resume(true);
		return SAY.gone;
	}
	await settleIn(state);
	const asked = typeof noted !== "string";
	if (asked && game) focusTable();
	if (!("seats" in state)) return missed(before, state);
	if (asked) return whyRefused(state, noted.seat);
	if (noted) return whyLost(state, before);
	return before ? SAY.leftElsewhere : state.stacked ? SAY.stacked : "";
}

/** The browser does not wait for the server. */
function giveUpSeat() {
	stop();
	if (seatHere()) vacate(seatHere());
	noteSeat(now.link);
}

/** A seat keeps the bankroll that it was taken with, so new chips take a new seat in the same place. */
export const sitDown = () =>
	occupy(async () => {
		const { game, room } = now;
		if (!room || (game && !isBroke(game))) return;
		if (game) giveUpSeat();
		askForSeat(room, game?.seat);
		update({ notice: await resumeRoom() });
	});

/** Gives whether the player agreed. @param {string} [why] they must leave, if they did not ask to */
export async function leave(why = "") {
	const stakes = `${why} ${seatStakes(now.game)}`.trim();
	if (!(await ask("Leave the room?", "Leave Room", stakes, now.game))) return false;
	await occupy(async () => {
		giveUpSeat();
		goTo("");
		await runErrands();
		await resume(true);
		focusTable();
		say(`${SAY.left} ${now.status}`);
	});
	return true;
}

/** The table for a new room, with as many seats as the server will give it: so few that they never hold every card. */
export function tableAtHand() {
	const game = now.game ?? now.ended;
	const choice = game ? choiceOf(game) : now.identity.choice;
	const { decks = 1, max_hands = 1 } = { ...tableNamed(choice.table ?? "")?.rules, ...choice.rules };
	return { choice, seats: Math.min(MOST_SEATS, Math.floor((10 * decks) / max_hands)) };
}

/** @type {(options: import("./routes.js").NewRoom) => Promise<Room>} */
export const makeRoom = (options) =>
	createRoom({ ...tableAtHand().choice, ...options }).catch((error) => {
		const problem = asProblem(error);
		throw problem.status === 503 ? problem.saying(SAY.noRoom) : problem;
	});

/** Shows a room in this tab, and for its maker takes a seat there too. @param {Room} room */
export const enter = (room, asMaker = false) =>
	occupy(async () => {
		goTo(room.id);
		if (asMaker) askForSeat(room);
		update({ notice: await resumeRoom() });
	});

export async function addBots() {
	const made = await occupy(() => makeRoom({ bots: tableAtHand().seats - 1 }).catch(asProblem));
	if (made instanceof Error) update({ notice: made.message });
	else if (made) enter(made, true);
}
