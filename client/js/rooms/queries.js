// Questions about a room and a seat that several views ask.

/** @param {Room} room */
export const peopleIn = ({ seats }) => seats.filter(({ taken, bot }) => taken && !bot);

/** @param {Room} room */
export const botsIn = ({ seats }) => seats.filter(({ bot }) => bot).length;

/** @param {Room} room */
export const freeSeats = ({ seats }) => seats.filter(({ taken }) => !taken).length;

/** The seat whose turn it is or, once a clock runs, the seats that have not bet. @param {Room} room */
export const awaited = ({ turn, seconds_left, waiting_for, seats }) =>
	turn === null && seconds_left === null ? [] : waiting_for.map((seat) => seats[seat]);

/** How many rounds the room dealt before its latest tournament, which tells a rematch from the one before. @param {Room} room */
export const earlierRounds = ({ round, phase, tournament }) =>
	round - (tournament?.round ?? 0) + Number(tournament?.state === "playing" && phase === "betting");

/** The room's view of the player's own seat. @param {Game} game */
export const ownSeat = ({ room, seat }) => /** @type {Room} */ (room).seats[seat ?? 0];

/** Whether the host skipped the seat between two of its states. @type {(before: Game | null, after: Game) => boolean} */
export const wasSkipped = (before, { id, room, seat }) =>
	before?.id === id &&
	!!room?.notices.some((each) => each.version > before.version && each.type === "skipped" && each.seat === seat);

/** Whether the bot that gave up this seat is still playing its hand. @param {Game} game */
export const waitsForBot = (game) => ownSeat(game).bot_hands && game.room?.phase === "playing";

/** The seat's bet on a round not yet dealt, if any. Any hands that it has are from the last round. @type {(game: Game) => Bet[] | undefined} */
export function placedBets(game) {
	const { has_bet, bet, side_bets } = ownSeat(game);
	const isUndealt = game.room?.phase === "betting" || !(game.hands.length || waitsForBot(game));
	return has_bet && game.phase === "waiting" && isUndealt ? [{ bet: bet ?? 0, side_bets }] : undefined;
}

/** The tournament standing of whoever now has the seat. @type {(room: Room, seat?: number | null) => Standing | undefined} */
export const standingAt = ({ tournament }, seat) =>
	tournament?.standings.find((standing) => standing.seat === seat && !standing.left);

/** There are no places while everyone is level. @param {Room} room */
export const hasPlaces = ({ tournament }) => !!tournament?.standings.some(({ place }) => place > 1);

/** Whether the seat has neither a hand to show nor a bet to make, so that its player can only watch. @param {Game} game */
export const isSidelined = (game) =>
	waitsForBot(game) ||
	!(game.hands.length || game.allowed_actions.length || placedBets(game) || !game.room?.tournament);
