// Status messages and notices for rooms.
import { hasDecision, isBroke } from "../store.js";
import { plural } from "../text/numbers.js";
import { statusText } from "../text/play.js";
import { limits } from "../text/rules.js";

export const ROOM_NOTICES = {
	full: "Every seat is taken. Watch until one is free, or until an idle player loses their seat.",
	seatTaken: "The room was full, and your idle seat went to a newcomer. Sit down again when one is free.",
	gone: "That room has closed, or its link is incomplete. Here is your own game.",
	left: "You have left the room.",
	leftElsewhere: "You have left your seat in another tab.",
	lostSeat: "You were idle for too long, or you left it on another device. Sit down to play on.",
	noRoom: "The server has no space for another room just now. Try again later.",
	notSeated: "That seat is not available. Sit down to take another.",
	disconnected: "Lost the connection to the room. Trying again…",
	satOut: "The round started without you. Deal to join the next round.",
	stacked: "This room’s creator knows the order of the cards.",
	tooManySeats: "Your network has reached its limit of seats in listed rooms. Leave one, or make a room of your own.",
	timedOut: "Your time ran out, so your hand stays as it is. Deal again to play on.",
};

const listFormat = new Intl.ListFormat("en-GB");

/** @param {RoomSeat} seat */
export function nameOf({ seat, taken, bot, player }) {
	return taken ? (player ?? `${bot ? "Bot" : "Guest"} ${seat + 1}`) : "Free seat";
}

/** Isolates a right-to-left name, so that it does not reorder the sentence around it. @param {RoomSeat} seat */
export const isolatedName = (seat) =>
	/[\u0590-\u08ff]/.test(nameOf(seat)) ? `\u2068${nameOf(seat)}\u2069` : nameOf(seat);

/** @param {Room} room */
export const peopleIn = ({ seats }) => seats.filter(({ taken, bot }) => taken && !bot);

/** @param {Room} room */
export const freeSeats = ({ seats }) => seats.filter(({ taken }) => !taken).length;

/** The seat whose turn it is or, once someone has bet, the seats that have not. @param {Room} room */
export function awaited(room) {
	if (room.turn !== null) return [room.seats[room.turn]];
	return room.seconds_left === null ? [] : peopleIn(room).filter(({ away, bet }) => !away && bet === null);
}

/** @param {Room} room */
function waitingFor(room) {
	const seats = awaited(room);
	if (!seats.length) return room.seconds_left === null ? "" : "The cards are coming.";
	const who = seats.length > 2 ? plural(seats.length, "player") : listFormat.format(seats.map(isolatedName));
	return `Waiting for ${who}${room.turn !== null ? "" : room.rules.betting ? " to bet" : " to deal"}.`;
}

/** The prompt for this player, such as "Your turn", or "" if the room is not waiting for them. @param {RoomSnapshot} snapshot */
export function promptFor({ room, game }) {
	if (!awaited(room).some(({ seat }) => seat === game?.seat)) return "";
	return hasDecision(game) ? "Your turn" : room.rules.betting ? "Your bet" : "Your deal";
}

/** Whether the seat has bet on a round not yet dealt. Any hands it has are from the last round. @param {Game} game */
export const hasBet = ({ phase, room, hands }) => phase === "waiting" && (room?.phase === "betting" || !hands.length);

/** @param {Game} game */
const isAway = ({ room, seat }) => room?.seats[seat ?? 0].away;

/** @type {(snapshot: RoomSnapshot) => string[]} */
function sentences(snapshot) {
	const { room, game } = snapshot;
	if (!game) return ["You are watching.", waitingFor(room)];
	const isHurried = room.seconds_left !== null && peopleIn(room).length === 1;
	if (hasDecision(game)) return [isHurried ? "Move now to keep your seat." : "Your turn.", statusText(game)];
	if (hasBet(game)) return [`You are in${room.phase === "playing" ? " for the next round" : ""}.`, waitingFor(room)];
	const late = game.hands.length && game.acted?.action === null ? "Your time ran out." : "";
	if (game.phase === "waiting") return [late, waitingFor(room)];
	const result = game.phase === "finished" ? statusText(game) : "";
	if (isBroke(game)) return [result || "You are out of chips."];
	if (promptFor(snapshot)) return [result, "The others are waiting: deal to play."];
	if (isAway(game)) return [late, result, "You are sitting out. Deal to join the next round."];
	const isAlone = freeSeats(room) > 0 && freeSeats(room) === room.seats.length - 1;
	return [result || statusText(game), isAlone && !result ? "No one else is here yet." : ""];
}

/** What has happened, or what to do next. @param {RoomSnapshot} snapshot */
export const statusOf = (snapshot) => sentences(snapshot).filter(Boolean).join(" ");

/** A notice if the player timed out or sat out between two states of their seat. @type {(before: Game | null, after: Game) => string} */
export function missedNotice(before, after) {
	if (before?.id !== after.id) return "";
	if (after.acted?.times !== before.acted?.times) return after.acted?.action ? "" : ROOM_NOTICES.timedOut;
	return after.round > before.round && isAway(after) && !isAway(before) && !isBroke(after) ? ROOM_NOTICES.satOut : "";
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
