// The felt's fixed parts: the scores, the shoe, the printed rules and the notes on this game.
import { API } from "../api/address.js";
import { find, findAll, set, write } from "../dom.js";
import { store, subscribe } from "../store.js";
import { amount } from "../text/numbers.js";
import { isCustom, printedRules } from "../text/rules.js";
import { imageUrl } from "./cards.js";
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
	find("#scores > :last-child").hidden = shown?.rules.ties !== "push";
	find("#cards-left", HTMLInputElement).value = String(scene?.remaining ?? shown?.deck.remaining ?? "");
	const rules = (shown ?? store.room)?.rules;
	if (rules) drawPrint(rules);

	const unranked = game ? whyUnranked(game) : "";
	set(find("#unranked"), { hidden: unranked ? null : "", "data-help": unranked });
	find("#shuffled").hidden = !scene || !isJustShuffled(scene);
	find("#shuffle-due").hidden = !game?.deck.shuffle_due || !!scene?.dealing;
});
