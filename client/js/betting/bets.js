// The bets for the next deal. Chips go to one spot at a time: a box's main bet or one of its side bets.
import { playCue } from "../dom.js";
import { affordable, availableChips, lastBets, totalOf } from "../play/rebet.js";
import { FIRST_SPOT, mayBet, setStatus, store, update } from "../store.js";
import { CHIPS } from "./chips.js";
import * as text from "./text.js";

/** @type {(a: Spot, b: Spot) => boolean} */
export const isSameSpot = (a, b) => a.box === b.box && a.name === b.name;

/** Whether the player has already changed the bet on the selected spot. */
export const isSpotEdited = () => store.editedSpots.some((spot) => isSameSpot(spot, store.spot));

export const chipsOn = ({ box, name } = store.spot) =>
	(name ? store.bets[box]?.side_bets[name] : store.bets[box]?.bet) ?? 0;

/** Wraps a change so that it runs only while betting is open. @type {<A extends any[]>(change: (game: Game, ...rest: A) => void) => (...rest: A) => void} */
const betweenRounds =
	(change) =>
	(...rest) =>
		store.game && mayBet() && change(store.game, ...rest);

/** Applies a change and clears the last round's cards to show the bets. In a room the dealer's cards stay. @type {(changes: Partial<typeof store>, remark?: string) => void} */
export function showBets(changes, remark = "") {
	const dealer = store.room ? {} : { dealer: { cards: [], total: 0 } };
	const scene = store.scene?.hands.length ? { ...store.scene, ...dealer, hands: [], boxes: [] } : store.scene;
	if (changes.bets) playCue("chip");
	update({ ...changes, scene, betError: "" });
	setStatus(`${remark} ${text.betStatus(chipsOn())}`.trim());
}

/** The smallest and largest bet for the selected spot, given the other bets. @param {Game} game */
function betRange(game) {
	const { min_bet, max_bet } = game.rules;
	const covered = availableChips(game) - totalOf(store.bets) + chipsOn();
	return { least: store.spot.name ? 0 : min_bet, most: Math.min(max_bet, covered) };
}

/** Clamps the bet to the table's limits and the bankroll. */
const setBet = betweenRounds((game, /** @type {number} */ wanted, chosen = true) => {
	const { least, most } = betRange(game);
	const chips = Math.max(Math.min(wanted, most), least);
	const { spot } = store;
	const bets = structuredClone(store.bets);
	if (!spot.name) bets[spot.box].bet = chips;
	else if (chips) bets[spot.box].side_bets[spot.name] = chips;
	else delete bets[spot.box].side_bets[spot.name];
	const editedSpots = store.editedSpots.filter((other) => !isSameSpot(other, spot)).concat(chosen ? spot : []);
	showBets({ bets, editedSpots }, chosen && chips !== wanted ? `${text.limitReason(game, wanted, most)}.` : "");
});

/** A typed bet is accepted or rejected, never clamped. */
export const typeBet = betweenRounds((game, /** @type {number} */ typed) => {
	const { least, most } = betRange(game);
	if (Number.isInteger(typed) && typed >= least && typed <= most) return setBet(typed);
	const typedBetError = text.typedBetError(game, typed, most);
	update({ betError: typedBetError, status: typedBetError });
});

/** Clamps the box, because the last round may show one that the bankroll no longer covers. */
export const selectSpot = betweenRounds((_, /** @type {Spot} */ { box, name }) =>
	showBets({ spot: { box: Math.min(box, store.bets.length - 1), name } }),
);

/** The first chip on a spot replaces its previous bet. @param {number} chip */
export function addChip(chip) {
	const adding = !store.betError && isSpotEdited();
	setBet((adding ? chipsOn() : 0) + chip);
}

/** Removes the smallest chip: 126, 125, 100, 75. */
export function lowerBet() {
	const chips = chipsOn();
	if (chips) setBet(chips - (CHIPS.find((chip) => chip < chips && chips % chip === 0) ?? 1));
}

/** Removes a side bet or a whole box. The only box is reset to the minimum bet. */
export const clearBet = betweenRounds(({ rules }) => {
	const { box, name } = store.spot;
	if (name) return setBet(0, false);
	const bets = store.bets.length > 1 ? store.bets.toSpliced(box, 1) : [{ bet: rules.min_bet, side_bets: {} }];
	showBets({ bets, editedSpots: [], spot: { box: Math.max(box - 1, 0), name } });
});

/** Adds a box, betting the given chip or else the same as the previous box. */
export const addBox = betweenRounds((game, chip = 0) => {
	const left = availableChips(game) - totalOf(store.bets);
	if (left < game.rules.min_bet) return setStatus(text.cannotAddBox(game));
	const box = store.bets.length;
	const bets = [...store.bets, { bet: Math.min(store.bets[box - 1].bet, left), side_bets: {} }];
	showBets({ bets, spot: { box, name: "" } });
	if (chip) setBet(chip);
});

export const rebet = betweenRounds((game) =>
	showBets({ bets: affordable(lastBets(game), game), editedSpots: [], spot: FIRST_SPOT }),
);
