// Status messages about betting.
import { availableChips, isBetChanged, totalOf } from "../play/rebet.js";
import { store } from "../store.js";
import { amount, plural } from "../text/numbers.js";
import { limits, sideBet } from "../text/rules.js";

/** @param {Spot} spot */
export function spotName({ box, name }) {
	if (store.bets.length > 1) return name ? `${sideBet(name).title} on box ${box + 1}` : `Box ${box + 1}`;
	return name ? sideBet(name).title : "Your bet";
}

/** @param {number} chips on the selected spot */
export function betStatus(chips) {
	const total = totalOf(store.bets);
	if (!chips) return `Choose chips for ${spotName(store.spot)}.`;
	const inAll = total > chips ? `, of ${amount(total)} in all` : "";
	const placed = store.scene?.placedBets;
	if (placed && isBetChanged()) return `Your bet of ${amount(totalOf(placed))} stands until you press Change Bet.`;
	return `${spotName(store.spot)} is ${amount(chips)}${inAll}.${placed ? "" : " Deal when you are ready."}`;
}

/** @param {Game} game */
const youHave = (game) => `You have only ${plural(availableChips(game), "chip")}`;

/** @type {(game: Game, wanted: number, most: number) => boolean} */
const exceedsBankroll = ({ rules }, wanted, most) => wanted > most && most < rules.max_bet;

/** Why the spot cannot take the requested bet. @type {(game: Game, wanted: number, most: number) => string} */
export function limitReason(game, wanted, most) {
	if (!exceedsBankroll(game, wanted, most))
		return `${store.spot.name ? `Side bets up to ${amount(game.rules.max_bet)}` : limits(game.rules)} here`;
	const others = availableChips(game) - most;
	return youHave(game) + (others ? `, and your other bets take ${amount(others)}` : "");
}

/** @type {typeof limitReason} */
export const typedBetError = (game, typed, most) =>
	`${limitReason(game, typed, most)}${exceedsBankroll(game, typed, most) ? "" : ", in whole chips"}. Change your bet.`;

/** @param {Game} game */
export const cannotAddBox = (game) => `${youHave(game)}. Lower a bet to pay for another box.`;
