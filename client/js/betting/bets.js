// The bets for the next deal. Chips go to one spot at a time: a box's own bet, or a side bet beside it.
import { cue } from "../dom.js";
import { affordable, lastBets, purse, totalOf } from "../play/rebet.js";
import { FIRST_SPOT, mayBet, now, say, update } from "../store.js";
import { CHIPS } from "./chips.js";
import * as words from "./words.js";

/** @type {(a: Spot, b: Spot) => boolean} */
export const isSame = (a, b) => a.box === b.box && a.name === b.name;

export const chipsOn = ({ box, name } = now.spot) => (name ? now.bets[box]?.side_bets[name] : now.bets[box]?.bet) ?? 0;

/** Lets a change be made only while bets are taken. @type {<A extends any[]>(change: (game: Game, ...rest: A) => void) => (...rest: A) => void} */
const betweenRounds =
	(change) =>
	(...rest) =>
		now.game && mayBet() && change(now.game, ...rest);

/** Clears the last round's cards away, to show the bets. In a room the dealer's are not the player's to clear. @type {(changes: Partial<typeof now>, remark?: string) => void} */
export function propose(changes, remark = "") {
	const dealer = now.room ? {} : { dealer: { cards: [], total: 0 } };
	const scene = now.scene?.hands.length ? { ...now.scene, ...dealer, hands: [], boxes: [] } : now.scene;
	if (changes.bets) cue("chip");
	update({ ...changes, scene, mistyped: "" });
	say(`${remark} ${words.proposal(chipsOn())}`.trim());
}

/** What the spot can take, with the other bets as they are. @param {Game} game */
function range(game) {
	const { min_bet, max_bet } = game.rules;
	const covered = purse(game) - totalOf(now.bets) + chipsOn();
	return { least: now.spot.name ? 0 : min_bet, most: Math.min(max_bet, covered) };
}

/** Chips stop at the table's limits, and where the bankroll ends. */
const setBet = betweenRounds((game, /** @type {number} */ wanted, chosen = true) => {
	const { least, most } = range(game);
	const chips = Math.max(Math.min(wanted, most), least);
	const { spot } = now;
	const bets = structuredClone(now.bets);
	if (!spot.name) bets[spot.box].bet = chips;
	else if (chips) bets[spot.box].side_bets[spot.name] = chips;
	else delete bets[spot.box].side_bets[spot.name];
	const staked = now.staked.filter((other) => !isSame(other, spot)).concat(chosen ? spot : []);
	propose({ bets, staked }, chosen && chips !== wanted ? `${words.limit(game, wanted, most)}.` : "");
});

/** A typed bet is taken as it is, or not at all. */
export const typeBet = betweenRounds((game, /** @type {number} */ typed) => {
	const { least, most } = range(game);
	if (Number.isInteger(typed) && typed >= least && typed <= most) return setBet(typed);
	const refusal = words.refusal(game, typed, most);
	update({ mistyped: refusal, status: refusal });
});

/** The last round may still show a box that the bankroll no longer covers. */
export const choose = betweenRounds((_, /** @type {Spot} */ { box, name }) =>
	propose({ spot: { box: Math.min(box, now.bets.length - 1), name } }),
);

/** The first chip on a spot replaces the bet that stood there. @param {number} chip */
export function addChip(chip) {
	const adding = !now.mistyped && now.staked.some((spot) => isSame(spot, now.spot));
	setBet((adding ? chipsOn() : 0) + chip);
}

/** Steps down as chips would: 126, 125, 100, 75. */
export function lowerBet() {
	const chips = chipsOn();
	if (chips) setBet(chips - (CHIPS.find((chip) => chip < chips && chips % chip === 0) ?? 1));
}

/** Takes a side bet back, or a whole box. The last box keeps the smallest bet. */
export const clearBet = betweenRounds(({ rules }) => {
	const { box, name } = now.spot;
	if (name) return setBet(0, false);
	const bets = now.bets.length > 1 ? now.bets.toSpliced(box, 1) : [{ bet: rules.min_bet, side_bets: {} }];
	propose({ bets, staked: [], spot: { box: Math.max(box - 1, 0), name } });
});

/** Opens a box with a chip, or else with the bet of the box before it. */
export const addBox = betweenRounds((game, chip = 0) => {
	const left = purse(game) - totalOf(now.bets);
	if (left < game.rules.min_bet) return say(words.noBox(game));
	const box = now.bets.length;
	const bets = [...now.bets, { bet: Math.min(now.bets[box - 1].bet, left), side_bets: {} }];
	propose({ bets, spot: { box, name: "" } });
	if (chip) setBet(chip);
});

export const rebet = betweenRounds((game) =>
	propose({ bets: affordable(lastBets(game), game), staked: [], spot: FIRST_SPOT }),
);
