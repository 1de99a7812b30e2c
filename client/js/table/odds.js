import { find, write } from "../dom.js";
import { loadModule, loadStyle } from "../load.js";
import { inRound, now, watch } from "../store.js";
import { decimals } from "../words/numbers.js";
import { capital } from "../words/play.js";

const [{ bar, valueBars }] = await Promise.all([loadModule("table/bars"), loadStyle("panels/odds")]);

const panel = find("#odds");
const chance = decimals(3);
/** @type {Odds | null} */
let drawn = null;

watch(() => {
	const { odds } = now;
	panel.hidden = !now.preferences.odds || !now.game;
	find("#odds-note").hidden = !!odds;
	find("#odds-figures").hidden = !odds;
	write("#odds-note", now.busy ? "" : inRound() ? "Waiting for the odds…" : "The odds appear with each decision.");
	if (odds === drawn) return;
	drawn = odds;
	const outcomes = Object.entries(odds?.dealer_probabilities ?? {}).filter(([name, p]) => p > 0 || name === "bust");
	find("#dealer-odds").replaceChildren(...outcomes.map(([name, p]) => bar(capital(name), chance(p), p)));
	find("#move-values").replaceChildren(...(odds ? valueBars(odds) : []));
	find("#expected").hidden = !!odds?.estimated;
	find("#estimated").hidden = !odds?.estimated;
});
