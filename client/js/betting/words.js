// What the table says while bets are made.
import { purse, totalOf } from "../play/rebet.js";
import { now } from "../store.js";
import { amount, plural } from "../words/numbers.js";
import { limits, sideBet } from "../words/rules.js";

/** @param {Spot} spot */
export function spotName({ box, name }) {
	if (now.bets.length > 1) return name ? `${sideBet(name).title} on box ${box + 1}` : `Box ${box + 1}`;
	return name ? sideBet(name).title : "Your bet";
}

/** @param {number} chips on the chosen spot */
export function proposal(chips) {
	const total = totalOf(now.bets);
	if (!chips) return `Choose chips for ${spotName(now.spot)}.`;
	const inAll = total > chips ? `, of ${amount(total)} in all` : "";
	return `${spotName(now.spot)} is ${amount(chips)}${inAll}. Deal when you are ready.`;
}

/** @param {Game} game */
const youHave = (game) => `You have only ${plural(purse(game), "chip")}`;

/** @type {(game: Game, wanted: number, most: number) => boolean} */
const isTooDear = ({ rules }, wanted, most) => wanted > most && most < rules.max_bet;

/** Why a spot does not take what was wanted. @type {(game: Game, wanted: number, most: number) => string} */
export function limit(game, wanted, most) {
	if (!isTooDear(game, wanted, most))
		return `${now.spot.name ? `Side bets up to ${amount(game.rules.max_bet)}` : limits(game.rules)} here`;
	const others = purse(game) - most;
	return youHave(game) + (others ? `, and your other bets take ${amount(others)}` : "");
}

/** @type {typeof limit} */
export const refusal = (game, typed, most) =>
	`${limit(game, typed, most)}${isTooDear(game, typed, most) ? "" : ", in whole chips"}. Change your bet.`;

/** @param {Game} game */
export const noBox = (game) => `${youHave(game)}. Lower a bet to pay for another box.`;
