// Status messages and notices for rooms.
import { totalOf } from "../play/rebet.js";
import { hasDecision, isBroke } from "../store.js";
import { amount, plural } from "../text/numbers.js";
import { statusText } from "../text/play.js";
import { limits } from "../text/rules.js";
import { isolatedName } from "./names.js";
import {
	awaited,
	botsIn,
	earlierRounds,
	freeSeats,
	ownSeat,
	peopleIn,
	placedBets,
	standingAt,
	waitsForBot,
	wasSkipped,
} from "./queries.js";
import { firstToPlay, ownFinish, stage, terms, winnerText } from "./tournament/text.js";

export const ROOM_NOTICES = {
	full: "Every seat is taken. Watch until one is free, or until an idle player loses their seat.",
	gone: "That room has closed, or its link is incomplete. Here is your own game.",
	left: "You have left the room.",
	leftElsewhere: "You have left your seat in another tab.",
	lostSeat: "You have left your seat on another device. Sit down to play on.",
	minimumBet: "You did not bet in time, so you bet the minimum.",
	missedEnd: "The tournament ended while you were away. This is a rematch.",
	noRoom: "The server has no space for another room just now. Try again later.",
	notSeated: "That seat is not available. Sit down to take another.",
	disconnected: "Lost the connection to the room. Trying again…",
	satOut: "The round started without you. Deal to join the next round.",
	skipped: "The host has skipped you. Deal again to play on.",
	skippedBet: "The host has skipped you, so you bet the minimum and stay. Take the bet back or change it to play on.",
	stacked: "This room’s creator knows the order of the cards.",
	tooLate: "The cards were already dealt, so your bet stands.",
	tooManySeats: "Your network has reached its limit of seats in listed rooms. Leave one, or make a room of your own.",
	timedOut: "Your time ran out, so your hand stays as it is. Deal again to play on.",
	tournamentAway: "You are away, so you bet the minimum and stay. Deal again to play on.",
	tournamentOn: "The tournament has started. You can watch, and sit down when it is over.",
};

/** Why a player lost their seat, by the server's reason. @type {Record<string, string>} */
export const LOST_SEAT = {
	idle: "You lost your seat because you were idle for too long.",
	removed: "The host has removed you from your seat.",
};

/** The server words what is wrong with a field as a phrase. @param {string} phrase */
export const asSentence = (phrase) => phrase && `${phrase[0].toUpperCase()}${phrase.slice(1).replace(/\.?$/, ".")}`;

const listFormat = new Intl.ListFormat("en-GB");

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

/** @type {(snapshot: RoomSnapshot) => string[]} */
function tournamentSentences(snapshot) {
	const { room, game } = snapshot;
	const tournament = /** @type {Tournament} */ (room.tournament);
	const own = game?.seat;
	if (tournament.state === "gathering")
		return [game ? "You are in." : "You are watching.", "The tournament has not started."];
	const result = game?.phase === "finished" ? statusText(game) : "";
	if (tournament.state === "finished") return [result, `${winnerText(room, own)}.`, ownFinish(room, own)];
	if (!game) return ["You are watching, and can sit down when the tournament is over.", waitingFor(room)];
	if (standingAt(room, own)?.out) return [result, "You are out, and watching.", waitingFor(room)];
	if (!game.allowed_actions.includes("deal")) return seatSentences(snapshot, game);
	return [result, `${stage(tournament)}: choose your bet and deal.`, result ? "" : firstToPlay(room, own)];
}

/** @type {(snapshot: RoomSnapshot, game: Game) => string[]} */
function seatSentences(snapshot, game) {
	const { room, skipped } = snapshot;
	const isHurried = room.seconds_left !== null && peopleIn(room).length === 1 && !room.tournament;
	if (hasDecision(game)) return [isHurried ? "Move now to keep your seat." : "Your turn.", statusText(game)];
	if (waitsForBot(game)) return ["A bot is finishing its hand in your seat.", waitingFor(room)];
	const placed = placedBets(game);
	if (placed) {
		const stake = room.rules.betting ? ` with ${amount(totalOf(placed))}` : "";
		return [`You are in${room.phase === "playing" ? " for the next round" : stake}.`, waitingFor(room)];
	}
	const { away } = ownSeat(game);
	const wasPlayedFor = away && game.hands.length && game.acted?.action === null;
	const late = !wasPlayedFor ? "" : skipped ? "The host skipped you." : "Your time ran out.";
	if (game.phase === "waiting") return [late, waitingFor(room)];
	const result = game.phase === "finished" ? statusText(game) : "";
	if (isBroke(game)) return [result || "You are out of chips."];
	if (promptFor(snapshot)) return [result, "The others are waiting: deal to play."];
	if (away) return [late, result, "You are sitting out. Deal to join the next round."];
	const isAlone = freeSeats(room) > 0 && freeSeats(room) === room.seats.length - 1;
	return [result || statusText(game), isAlone && !result ? "No one else is here yet." : ""];
}

/** @type {(snapshot: RoomSnapshot) => string[]} */
function sentences(snapshot) {
	const { room, game } = snapshot;
	if (room.tournament) return tournamentSentences(snapshot);
	return game ? seatSentences(snapshot, game) : ["You are watching.", waitingFor(room)];
}

/** What has happened, or what to do next. @param {RoomSnapshot} snapshot */
export const statusOf = (snapshot) => sentences(snapshot).filter(Boolean).join(" ");

/** A notice if the server played for the player, or dealt without them, between two states of their seat. @type {(before: Game | null, after: Game) => string} */
export function missedNotice(before, after) {
	if (before?.id !== after.id || !after.room) return "";
	const { room } = after;
	if (before.room?.tournament?.state === "playing" && earlierRounds(room) > earlierRounds(before.room))
		return ROOM_NOTICES.missedEnd;
	// There is nothing left to miss.
	if (room.tournament?.state === "finished" || standingAt(room, after.seat)?.out) return "";
	const [wasAway, isAway] = [before, after].map((game) => ownSeat(game).away);
	if (isAway && wasSkipped(before, after)) return placedBets(after) ? ROOM_NOTICES.skippedBet : ROOM_NOTICES.skipped;
	if (after.acted?.times === before.acted?.times)
		return after.round > before.round && isAway && !wasAway && !isBroke(after) && !room.tournament
			? ROOM_NOTICES.satOut
			: "";
	if (after.acted?.action) return "";
	if (!room.tournament || (isAway && !wasAway)) return ROOM_NOTICES.timedOut;
	return isAway ? ROOM_NOTICES.tournamentAway : ROOM_NOTICES.minimumBet;
}

/** "2 players, 1 bot, 4 free seats. Bets from 1 to 500." @param {Room} room */
export function summary(room) {
	const { tournament } = room;
	const parts = [
		plural(peopleIn(room).length, "player"),
		botsIn(room) && plural(botsIn(room), "bot"),
		(freeSeats(room) || !botsIn(room)) && plural(freeSeats(room), "free seat"),
	];
	const game = !tournament ? limits(room.rules) : `A tournament: ${terms(tournament)}`;
	return `${parts.filter(Boolean).join(", ")}. ${game}.`;
}
