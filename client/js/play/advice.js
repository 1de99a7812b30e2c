// The odds of the decision at hand, and what is said from them: the hint, and the warning after a mistake.
import { retry } from "../api/patience.js";
import { tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { allows, holdsFor, inRound, isAsked, now, say, update, watch } from "../store.js";
import { percent } from "../words/numbers.js";
import { capital, cost, margin, ranked, total } from "../words/play.js";
import { catchUp } from "./session.js";

/** @type {WeakMap<Game, Promise<Odds | null>>} */
const asked = new WeakMap();

/** Null if the game has moved on. A request that fails is not remembered. @param {Game} game */
export function oddsOf(game) {
	const answer =
		asked.get(game) ??
		api.odds(game.id).then(
			(odds) => (holdsFor(game, odds.version) ? odds : null),
			(error) => {
				asked.delete(game);
				return tolerate(401, 403, 404, 409)(error);
			},
		);
	asked.set(game, answer);
	return answer;
}

/** @param {Game} game */
const needsOdds = (game) => isAsked(game) && (now.preferences.odds || now.preferences.warn);

/** Asks while the cards are still in the air, if the answer will be wanted. @param {Game} game */
export function prepareOdds(game) {
	if (needsOdds(game)) oddsOf(game).catch(tolerate());
}

/** The game whose odds are on their way to the table, or there. @type {Game | null} */
let awaited = null;

watch(async () => {
	const game = now.game && needsOdds(now.game) && !now.scene?.dealing ? now.game : null;
	if (game === awaited) return;
	awaited = game;
	if (!game) return;
	const odds = await retry(() => oddsOf(game), { wanted: () => awaited === game });
	if (awaited !== game) return;
	if (odds) update({ odds });
	else catchUp();
});

export async function hint() {
	const { game } = now;
	if (!game || !inRound(game)) return update({ hint: "deal", status: "Hint: deal a hand." });
	if (!isAsked(game)) return say("Hint: wait for your turn.");
	say("Working out the odds…");
	const odds = await oddsOf(game).catch(tolerate());
	if (game !== now.game || now.busy) return;
	if (!odds) {
		say("The odds cannot be had just now. Ask again in a moment.");
		return catchUp();
	}
	const [second] = ranked(odds)[1];
	const why = cost(odds, second) ? margin(odds, second) : `${capital(odds.best)} and ${second} are worth the same.`;
	update({ odds, hint: odds.best, status: `Hint: ${why}` });
}

/** A warning stays until the round is cleared, and never holds up the move. @type {(game: Game, action: string) => Promise<void>} */
export async function judge(game, action) {
	if (!inRound(game) || action === "new" || action === "restart") return update({ warning: "" });
	const odds = now.preferences.warn && allows(action, game) && (await oddsOf(game).catch(tolerate()));
	if (!odds || !cost(odds, action) || now.game?.id !== game.id || now.game.round !== game.round) return;
	const at = game.phase === "surrender" ? game.active_box : game.active_hand;
	const hand = at === null ? "" : `on ${total(game.hands[at])}, `;
	update({ warning: capital(`${hand}${odds.best} was better by ${percent(cost(odds, action))} of a bet.`) });
}
