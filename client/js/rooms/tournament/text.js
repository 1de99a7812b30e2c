// What the table says about a tournament.
import { amount, plural } from "../../text/numbers.js";
import { isolatedName } from "../names.js";
import { standingAt } from "../queries.js";

/** A table has at most seven seats. @param {number} place */
export const ordinal = (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

/** @param {Tournament} tournament */
export const terms = ({ rounds, chips }) => `${plural(rounds, "round")}, ${plural(chips, "chip")} each`;

/** @param {Tournament} tournament */
export function stage({ state, round, rounds }) {
	if (state === "playing") return round === rounds ? "Last round" : `Round ${round} of ${rounds}`;
	return state === "finished" ? "Final standings" : plural(rounds, "round");
}

/** "Out", or in the last rounds "350 behind". @param {Standing} standing */
export function remark({ out, left, behind }) {
	if (out) return left ? "Left" : "Out";
	return behind ? `${amount(behind)} behind` : "";
}

/** "2nd", or "joint 2nd". @type {(tournament: Tournament, standing: Standing) => string} */
export const placeText = ({ standings }, { place }) =>
	(standings.filter((other) => other.place === place).length > 1 ? "joint " : "") + ordinal(place);

/** @type {(room: Room, own?: number | null) => string} */
export function firstToPlay({ tournament, seats }, own) {
	const first = seats[tournament?.first_seat ?? -1];
	if (tournament?.state !== "playing" || !first?.taken) return "";
	return first.seat === own ? "You play first." : `${isolatedName(first)} plays first.`;
}

/** "Lucky (guest) wins". @type {(room: Room, own?: number | null) => string} */
export function winnerText(room, own) {
	const winners = room.tournament?.standings.filter(({ place }) => place === 1) ?? [];
	const hasWon = standingAt(room, own)?.place === 1;
	if (winners.length !== 1) return hasWon ? "You tie for first place" : `${winners.length} tie for first place`;
	return hasWon ? "You win the tournament" : `${isolatedName(winners[0])} wins`;
}

/** How the player did, if they took part and did not win. @type {(room: Room, own?: number | null) => string} */
export function ownFinish(room, own) {
	const standing = standingAt(room, own);
	return room.tournament && standing && standing.place > 1 ? `You finish ${placeText(room.tournament, standing)}.` : "";
}
