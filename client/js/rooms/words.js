// What the table says in a room.
import { isAsked, isBroke } from "../store.js";
import { plural } from "../words/numbers.js";
import { situation } from "../words/play.js";
import { limits } from "../words/rules.js";

export const SAY = {
	full: "Every seat is taken. Watch until one is free, or until an idle player gives way.",
	gaveWay: "The room was full, and your idle seat went to a newcomer. Sit down again when one is free.",
	gone: "That room has closed, or its link is not whole. Here is your own game.",
	left: "You have left the room.",
	leftElsewhere: "You have left your seat in another tab.",
	lostSeat: "Your seat stood idle for too long, or you left it on another device. Sit down to play on.",
	noRoom: "The server has no space for another room just now. Try again later.",
	notSeated: "That seat could not be had. Sit down to take another.",
	outOfTouch: "Out of touch with the room. Trying again…",
	satOut: "The cards came without you. Deal to join the next round.",
	stacked: "This room’s maker knows the order of the cards.",
	tooManySeats: "Your network has as many seats in listed rooms as it may. Leave one, or make a room of your own.",
	timedOut: "Your time ran out, so your hand stays as it is. Deal again to play on.",
};

const inProse = new Intl.ListFormat("en-GB");

/** @param {RoomSeat} seat */
export function nameOf({ seat, taken, bot, player }) {
	return taken ? (player ?? `${bot ? "Bot" : "Guest"} ${seat + 1}`) : "Free seat";
}

/** Keeps a name that is written from the right from turning the sentence round. @param {RoomSeat} seat */
export const named = (seat) => (/[\u0590-\u08ff]/.test(nameOf(seat)) ? `\u2068${nameOf(seat)}\u2069` : nameOf(seat));

/** @param {Room} room */
export const peopleIn = ({ seats }) => seats.filter(({ taken, bot }) => taken && !bot);

/** @param {Room} room */
export const freeSeats = ({ seats }) => seats.filter(({ taken }) => !taken).length;

/** The seat that is asked or, once a bet is down, those whose bets are missing. @param {Room} room */
export function awaited(room) {
	if (room.turn !== null) return [room.seats[room.turn]];
	return room.seconds_left === null ? [] : peopleIn(room).filter(({ away, bet }) => !away && bet === null);
}

/** @param {Room} room */
function waitingFor(room) {
	const seats = awaited(room);
	if (!seats.length) return room.seconds_left === null ? "" : "The cards are coming.";
	const who = seats.length > 2 ? plural(seats.length, "player") : inProse.format(seats.map(named));
	return `Waiting for ${who}${room.turn !== null ? "" : room.rules.betting ? " to bet" : " to deal"}.`;
}

/** What the room waits for from this player. @param {Sight} sight */
export function callOf({ room, game }) {
	if (!awaited(room).some(({ seat }) => seat === game?.seat)) return "";
	return isAsked(game) ? "Your turn" : room.rules.betting ? "Your bet" : "Your deal";
}

/** It has bet on a round that is yet to be dealt. Any hands that it has are the last round's. @param {Game} game */
export const hasBet = ({ phase, room, hands }) => phase === "waiting" && (room?.phase === "betting" || !hands.length);

/** @param {Game} game */
const isAway = ({ room, seat }) => room?.seats[seat ?? 0].away;

/** @type {(sight: Sight) => string[]} */
function sentences(sight) {
	const { room, game } = sight;
	if (!game) return ["You are watching.", waitingFor(room)];
	const isHurried = room.seconds_left !== null && peopleIn(room).length === 1;
	if (isAsked(game)) return [isHurried ? "Move now to keep your seat." : "Your turn.", situation(game)];
	if (hasBet(game)) return [`You are in${room.phase === "playing" ? " for the next round" : ""}.`, waitingFor(room)];
	const late = game.hands.length && game.acted?.action === null ? "Your time ran out." : "";
	if (game.phase === "waiting") return [late, waitingFor(room)];
	const result = game.phase === "finished" ? situation(game) : "";
	if (isBroke(game)) return [result || "You are out of chips."];
	if (callOf(sight)) return [result, "The others are waiting: deal to play."];
	if (isAway(game)) return [late, result, "You are sitting out. Deal to join the next round."];
	const isAlone = freeSeats(room) > 0 && freeSeats(room) === room.seats.length - 1;
	return [result || situation(game), isAlone && !result ? "No one else is here yet." : ""];
}

/** What has happened, or what to do next. @param {Sight} sight */
export const statusOf = (sight) => sentences(sight).filter(Boolean).join(" ");

/** What was done for the player between two states of their seat. @type {(before: Game | null, after: Game) => string} */
export function missed(before, after) {
	if (before?.id !== after.id) return "";
	if (after.acted?.times !== before.acted?.times) return after.acted?.action ? "" : SAY.timedOut;
	return after.round > before.round && isAway(after) && !isAway(before) && !isBroke(after) ? SAY.satOut : "";
}

/** "2 players, 1 bot, 4 free seats. Bets from 1 to 500." @param {Room} room */
export function summary(room) {
	const bots = room.seats.filter(({ bot }) => bot).length;
	const parts = [
		plural(peopleIn(room).length, "player"),
		bots && plural(bots, "bot"),
		plural(freeSeats(room), "free seat"),
	];
	return `${parts.filter(Boolean).join(", ")}. ${limits(room.rules)}.`;
}
