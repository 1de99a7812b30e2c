// Everything on the felt but the hands: the scores, the shoe, the printed rules, the notes and the plaques.
import { API } from "../api/http.js";
import { find, findAll, focusTable, set, write } from "../dom.js";
import { isBroke, store, subscribe } from "../store.js";
import { amount } from "../text/numbers.js";
import { finalScore, roundSummary, verdict } from "../text/play.js";
import { isCustom, printedRules } from "../text/rules.js";
import { imageUrl } from "./hands.js";
import { isQuick } from "./motion.js";

/** @param {Rules} rules */
function drawPrint(rules) {
	const lines = printedRules(rules);
	for (const [at, line] of findAll("#print text > *").entries()) write(line, lines[at]);
	for (const [at, line] of findAll("#small-print > *").entries()) write(line, lines[at]);
	set(find("#print"), { "aria-label": lines.join(". ") });
}

/** Why the game is unranked, if the player might expect it to count. @param {Game} game */
function whyUnranked(game) {
	if (isCustom(game)) return "Rounds under custom rules stay out of your record.";
	if (game.ranked || !game.player) return "";
	if (game.room) return "This room’s creator chose its cards or rules, so the rounds stay out of your record.";
	return "These cards may have been seen before, so the rounds stay out of your record. New Game counts again.";
}

/** True if there are no discards. This needs no event, so it also works after a reload or a lost response. @param {Scene} scene */
function isJustShuffled({ dealer, hands, seats = [], remaining }) {
	const table = store.game ?? store.room;
	const onFelt = [dealer, ...hands, ...seats.filter((_, seat) => seat !== store.game?.seat).flat()];
	return !!table && table.round > 1 && onFelt.flatMap(({ cards }) => cards).length + remaining === table.deck.size;
}

subscribe(() => {
	const { game, ended, scene } = store;
	set(document.body, { "data-felt": store.preferences.felt, "data-quick": isQuick() ? "" : null });
	set(find("#table"), { "data-busy": store.busy ? "" : null, "data-phase": ended ? "ended" : game?.phase });
	set(find("#shoe-card"), {
		src: API ? imageUrl(`${API}cards/back.svg`, store.preferences.back) : null,
		hidden: API ? null : "",
	});

	const shown = game ?? ended;
	write("#player-score", amount(shown?.scores.player ?? 0));
	write("#dealer-score", amount(shown?.scores.dealer ?? 0));
	write("#pushes", amount(shown?.scores.pushes ?? 0));
	find("#scores > :last-child").hidden = shown?.rules.ties !== "push" && !shown?.scores.pushes;
	find("#cards-left", HTMLInputElement).value = String(scene?.remaining ?? shown?.deck.remaining ?? "");
	const rules = (shown ?? store.room)?.rules;
	if (rules) drawPrint(rules);

	const unranked = game ? whyUnranked(game) : "";
	set(find("#unranked"), { hidden: unranked ? null : "", "data-help": unranked });
	find("#shuffled").hidden = !scene || !isJustShuffled(scene);
	find("#shuffle-due").hidden = !game?.deck.shuffle_due || !!scene?.dealing;
});

/** @type {(selector: string, shown: unknown) => void} */
export function togglePlaque(selector, shown) {
	const element = find(selector);
	if (!shown && element.contains(document.activeElement)) focusTable();
	element.hidden = !shown;
}

/** @param {Game} game */
function drawVerdict(game) {
	const { outcome, text } = verdict(game);
	write("#cause", roundSummary(game));
	write("#verdict strong", text);
	set(find("#verdict"), { "data-outcome": outcome });
}

/** @param {Game} ended */
function drawFarewell(ended) {
	write("#final-score", finalScore(ended));
	write("#still-in bdi", store.identity.name);
	find("#still-in").hidden = !store.identity.token;
}

subscribe(() => {
	const { game, ended, scene } = store;
	const phase = scene?.dealing ? "" : game?.phase;
	const justEnded = ended && find("#farewell").hidden;
	if (game && phase === "finished") drawVerdict(game);
	if (ended) drawFarewell(ended);
	togglePlaque("#verdict", phase === "finished" && scene?.hands.length && !isBroke());
	togglePlaque("#farewell", ended);
	if (justEnded) find("#farewell button").focus();
});
