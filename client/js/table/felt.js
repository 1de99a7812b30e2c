// All on the felt but the hands: the scores, the shoe, the printed rules, and the plaque in the middle.
import { API } from "../api/address.js";
import { find, findAll, set, write } from "../dom.js";
import { now, watch } from "../store.js";
import { focusTable } from "../window/buttons.js";
import { amount, signed } from "../words/numbers.js";
import { cause, finalScore, verdict } from "../words/play.js";
import { inscription } from "../words/rules.js";
import { imageUrl } from "./cards.js";
import { isQuick } from "./motion.js";

const table = find("#table");

/** @type {(selector: string, shown: unknown) => HTMLElement} */
function plaque(selector, shown) {
	const element = find(selector);
	if (!shown && element.contains(document.activeElement)) focusTable();
	element.hidden = !shown;
	return element;
}

/** @param {Game} game */
function drawFixtures({ scores, rules, deck }) {
	write("#player-score", amount(scores.player));
	write("#dealer-score", amount(scores.dealer));
	write("#pushes", amount(scores.pushes));
	find("#scores > :last-child").hidden = rules.ties !== "push";
	find("#cards-left", HTMLInputElement).value = String(now.scene?.remaining ?? deck.remaining);
	set(find("#shoe"), { "data-note": deck.shuffle_due && !now.scene?.dealing ? "Shuffle due" : null });
	set(find("#shoe-card"), { src: imageUrl(`${API}cards/back.svg`, now.preferences.back), hidden: null });
	const lines = inscription(rules);
	for (const [at, line] of findAll("#print text > *").entries()) write(line, lines[at]);
	set(find("#print"), { "aria-label": lines.join(". ") });
}

watch(() => {
	const { game, ended, scene } = now;
	set(document.body, { "data-felt": now.preferences.felt, "data-quick": isQuick() ? "" : null });
	set(table, { "data-busy": now.busy ? "" : null, "data-phase": ended ? "ended" : game?.phase });
	const shown = game ?? ended;
	if (shown) drawFixtures(shown);

	const phase = scene?.dealing ? "" : game?.phase;
	const banner = plaque("#verdict", phase === "finished" && !scene?.proposing);
	if (game && phase === "finished") {
		const { outcome, text } = verdict(game);
		write("#cause", cause(game) + (game.insurance?.net ? ` Insurance ${signed(game.insurance.net)}.` : ""));
		write("#verdict strong", text);
		set(banner, { "data-outcome": outcome });
	}
	plaque("#insurance", phase === "insurance");
	const justEnded = ended && find("#farewell").hidden;
	plaque("#farewell", ended);
	if (!justEnded) return;
	write("#final-score", finalScore(ended));
	find("#farewell button").focus();
});
