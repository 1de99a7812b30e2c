/** @type {Spot} */
export const FIRST_SPOT = { box: 0, name: "" };

/** All that the views draw. */
export const now = {
	/** Who this browser plays as, and in which game. `play/identity.js` alone changes it. */
	identity: /** @type {Identity} */ ({}),
	/** The record of the present player. @type {Player | null} */
	player: null,
	/** The game as far as the player has seen it: it changes when the last card has landed. @type {Game | null} */
	game: null,
	/** What lies on the felt, card by card. @type {Scene | null} */
	scene: null,
	/** The id of the room in this tab's address. While there is one, `game` is a seat there, or null for one who watches. */
	link: new URLSearchParams(location.search).get("room") ?? "",
	/** That room, as far as it has been seen. @type {Room | null} */
	room: null,
	/** What the room waits for from this player, for the tab's title. */
	call: "",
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

/** In a room, much of a round is spent waiting for others. */
export const isAsked = (game = now.game) => inRound(game) && game?.phase !== "waiting";

/** The player's own actions. In a room, the version counts everyone's. @param {Game} game */
export const actedIn = ({ acted, version, last_action }) => acted ?? { times: version, action: last_action };

/** Changes when a game moves on for its player, and not with what others do. @param {Game | null} game */
export const stageOf = (game) => game && [game.id, game.round, game.phase, actedIn(game).times].join();

/** Whether figures for that version are the game's. Others' bets change none. @type {(game: Game, version: number) => boolean} */
export const holdsFor = (game, version) => (game.room ? version >= game.version : version === game.version);

export const mayBet = () => !now.busy && allows("deal") && !!now.game?.rules.betting;

export const isBroke = (game = now.game) => !!game && !inRound(game) && !allows("deal", game);

/** @param {Game} game */
export const hasScore = ({ scores }) => scores.player + scores.dealer + scores.pushes > 0;

/** Its round was settled by its player's deal in another game. @param {Game} game */
export const wasPlayedOut = ({ phase, last_action, room }) => phase === "finished" && !last_action && !room;
