/** @type {Spot} */
export const FIRST_SPOT = { box: 0, name: "" };

/** All that the views draw. */
export const now = {
	/** Who this browser plays as, and in which game. `play/seat.js` alone changes it. */
	seat: /** @type {Seat} */ ({}),
	/** The record of the player in the seat. @type {Player | null} */
	player: null,
	/** The game as far as the player has seen it: it changes when the last card has landed. @type {Game | null} */
	game: null,
	/** What lies on the felt, card by card. @type {Scene | null} */
	scene: null,
	/** The game that was quit. @type {Game | null} */
	ended: null,
	/** @type {Table[]} */
	tables: [],
	/** @type {SideBet[]} */
	sideBets: [],
	/** @type {Odds | null} */
	odds: null,
	/** A request or its cards are on their way, and no move is taken. */
	busy: true,
	/** How many requests should have been answered by now. */
	overdue: 0,
	/** What the side bets are worth at the next deal. @type {Outlook | null} */
	outlook: null,
	/** The boxes of the next deal. @type {Bet[]} */
	bets: [],
	/** Where chips go. */
	spot: FIRST_SPOT,
	/** The spots whose next bet the player has chosen, so that a chip adds to it. @type {Spot[]} */
	staked: [],
	/** Why what is in the bet's field is no bet here. Nothing is dealt until it is. */
	mistyped: "",
	/** The command that Hint marks. */
	hint: "",
	status: "",
	warning: "",
	notice: "",
	/** `preferences.js` alone changes them. */
	preferences: /** @type {Preferences} */ ({}),
};

/** @type {(() => void)[]} */
const views = [];

/** @param {() => void} draw */
export const watch = (draw) => views.push(draw);

/** @param {Partial<typeof now>} changes */
export function update(changes) {
	Object.assign(now, changes);
	for (const draw of views) draw();
}

export const redraw = () => update({});

/** @param {string} status */
export const say = (status) => update({ status });

/** @param {string} action */
export const allows = (action, game = now.game) => !!game?.allowed_actions.some((name) => name === action);

/** Every phase but these two is part of a round, those that a later server adds too. */
export const inRound = (game = now.game) => !!game && game.phase !== "ready" && game.phase !== "finished";

export const mayBet = () => !now.busy && allows("deal") && !!now.game?.rules.betting;

export const isBroke = (game = now.game) => !!game && !inRound(game) && !allows("deal", game);

/** @param {Game} game */
export const hasScore = ({ scores }) => scores.player + scores.dealer + scores.pushes > 0;

/** Its round was settled by its player's deal in another game. @param {Game} game */
export const wasPlayedOut = ({ phase, last_action }) => phase === "finished" && !last_action;
