// Converts a game state to the scene that the felt draws.

/** With a hole card, insurance is known to be lost as soon as any hand plays on. @type {(game: Game) => Box[]} */
function boxesOf(game) {
	const hands = (game.room?.seats ?? [game]).flatMap((seat) => seat.hands);
	const lost = game.rules.hole_card && hands.some(({ status }) => status === "playing");
	return game.boxes.map(({ insurance, ...box }) => ({
		...box,
		insurance: insurance && lost ? { ...insurance, net: -insurance.bet } : insurance,
	}));
}

/** @type {(game: Game) => Scene} */
export function sceneOf(game) {
	const { dealer, hands, active_hand, active_box, deck } = game;
	return structuredClone({ dealer, hands, boxes: boxesOf(game), active_hand, active_box, remaining: deck.remaining });
}
