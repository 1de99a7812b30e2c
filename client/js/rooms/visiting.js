// Coming into a room, sitting down and leaving. The tab's address says which room it shows.
import { asProblem, tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { ask } from "../dialogs/confirm.js";
import { loadModule } from "../load.js";
import { retire, runErrands } from "../play/errands.js";
import { allGames } from "../play/finding.js";
import { gameHere, keep, readIdentity } from "../play/identity.js";
import { resume } from "../play/resume.js";
import { occupy } from "../play/session.js";
import { buyIn, choiceOf, furnish } from "../play/tables.js";
import { isBroke, now, say, update } from "../store.js";
import { focusTable } from "../window/focus.js";
import { tableNamed } from "../words/rules.js";
import { seatStakes } from "../words/stakes.js";

const [{ follow, stop }, { createRoom, getRoom, linkTo }, { receive, restate }, { freeSeats, missed, SAY }] =
	await Promise.all([
		loadModule("rooms/following"),
		loadModule("rooms/routes"),
		loadModule("rooms/showing"),
		loadModule("rooms/words"),
		loadModule("rooms/moves"),
		loadModule("rooms/seats"),
	]);

const MOST_SEATS = 7;
const ID = /^[\w-]+$/;

/** Clears the felt for a room, or with no id for one's own game. @param {string} link */
function goTo(link) {
	history.replaceState(null, "", linkTo(link));
	const cleared = { room: null, game: null, scene: null, ended: null, odds: null, call: "" };
	update({ ...cleared, link, status: "Setting the table…" });
}

/** Notes which game is the seat in a room, or with no game that none is. @type {(room: string, game?: string) => void} */
export function noteSeat(room, game) {
	const { [room]: noted, ...others } = readIdentity().rooms;
	if (noted !== game) keep({ rooms: game ? { ...others, [room]: game } : others });
}

/** Sends the request for a seat here that has had no answer yet. Its key makes that safe to do again. */
async function claimSeat() {
	const { sitting } = now.identity;
	if (sitting?.room !== now.link) return null;
	const answer = await api.create(sitting).catch(asProblem);
	if (!(answer instanceof Error && answer.transient)) keep({ sitting: null });
	return answer instanceof Error ? tolerate(404, 409)(answer) : answer;
}

/** The seat that this browser knows of or has asked for, or one that the player took on another device. */
async function findSeat() {
	const kept = await (gameHere() ? api.game(gameHere()).catch(tolerate(401, 403, 404)) : claimSeat());
	return kept ?? (now.identity.token ? (await allGames()).find(({ room }) => room?.id === now.link) : null);
}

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

/** `resume`, for a tab with a room's link. @returns {Promise<string>} */
export async function resumeRoom() {
	const { link, game: before } = now;
	const noted = gameHere();
	const game = ID.test(link) && (await findSeat());
	const state = game || (ID.test(link) && (await getRoom(link).catch(tolerate(404))));
	// Another tab has sat down or left meanwhile.
	if (gameHere(readIdentity()) !== noted) return resumeRoom();
	noteSeat(link, game ? game.id : undefined);
	if (!state) {
		goTo("");
		await resume(true);
		return SAY.gone;
	}
	await settleIn(state);
	if (!("seats" in state)) return missed(before, state);
	if (noted) return whyLost(state, before);
	return before ? SAY.leftElsewhere : state.stacked ? SAY.stacked : "";
}

/** To be run with the table occupied. Gives what the player should be told. @param {number | null} [seat] */
export async function takeSeat(seat) {
	const { link, room } = now;
	// `randomUUID` is missing where the page comes by plain http, as on a home network.
	const idempotency_key = crypto.getRandomValues(new BigUint64Array(3)).join("-");
	keep({ sitting: { room: link, seat, bankroll: buyIn(room?.rules), idempotency_key } });
	const game = await claimSeat();
	if (!game) {
		// The player may have a seat here already, from another device.
		const news = await resumeRoom();
		return now.room && !now.game ? SAY.full : news;
	}
	noteSeat(link, game.id);
	await settleIn(game);
	focusTable();
	return "";
}

/** The browser does not wait for the server. */
function giveUpSeat() {
	stop();
	if (gameHere()) retire({ id: gameHere() });
	noteSeat(now.link);
}

/** A seat keeps the bankroll that it was taken with, so new chips take a new seat in the same place. */
export const sitDown = () =>
	occupy(async () => {
		const { game } = now;
		if (game && !isBroke(game)) return;
		if (game) giveUpSeat();
		await runErrands();
		update({ notice: await takeSeat(game?.seat) });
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

/** Shows a room in this tab, and for its maker takes a seat there too. @param {string} id */
export const enter = (id, asMaker = false) =>
	occupy(async () => {
		goTo(id);
		const news = await resumeRoom();
		update({ notice: asMaker && now.room ? await takeSeat() : news });
	});

export async function addBots() {
	const made = await occupy(() => makeRoom({ bots: tableAtHand().seats - 1 }).catch(asProblem));
	if (made instanceof Error) update({ notice: made.message });
	else if (made) enter(made.id, true);
}
