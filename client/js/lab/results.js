// Draws a simulation's results for the bets and the bankroll currently entered.
import { find, make, resizeChildren, set, write } from "../dom.js";
import * as form from "./form.js";
import * as plots from "./plots.js";
import { practiceNote } from "./practise.js";
import * as pricing from "./pricing.js";
import * as ramp from "./ramp.js";
import * as ruin from "./ruin.js";
import * as savedBets from "./saved-bets.js";
import * as card from "./strategy-card.js";
import { countName } from "./systems.js";
import * as labText from "./text.js";

const FAN_ROUNDS = 100_000;
const FAN_POINTS = 60;

/** @type {LabRun | null} */
let current = null;
/** Whether the player has edited the bets, so that suggestions no longer overwrite them. */
let edited = false;

/** @type {(simulation: Simulation, counts: number[]) => AtCount[]} */
const resultsAt = (simulation, counts) => simulation.counts.filter(({ count }) => counts.includes(count));

/** @param {{tone: string, title: string, text: string}} verdict */
function drawVerdict({ tone, title, text }) {
	set(find("#lab-verdict"), { class: tone });
	write("#lab-verdict h3", title);
	write("#lab-verdict p", text);
}

/** @param {string[][]} figures */
function drawFigures(figures) {
	const create = () =>
		make("div", {}, make("dt"), make("dd"), make("dd", { class: "unit" }), make("dd", { class: "aside" }));
	for (const [at, tile] of resizeChildren(find("#lab-figures"), figures.length, create).entries()) {
		for (const [part, text] of figures[at].entries()) write(tile.children[part], text);
	}
}

/** @type {(price: Price, bankroll: number) => void} */
function drawFan(price, bankroll) {
	// Use more points near the start, where the range widens fastest.
	const times = Array.from({ length: FAN_POINTS + 1 }, (_, at) => FAN_ROUNDS * (at / FAN_POINTS) ** 2);
	const fan = times.map((rounds) => ruin.spreadAfter(price, bankroll, rounds));
	find("#lab-fan").replaceChildren(plots.fanPlot(fan, find("#lab-fan").clientWidth));
	write("#lab-fan-note", labText.fanCaption(fan[FAN_POINTS], ruin.chanceOfAtMost(price, bankroll, FAN_ROUNDS, 0)));
}

/** Draws everything that depends on the bets and the bankroll. @type {(simulation: Simulation, experiment: Experiment) => void} */
function drawMoney(simulation, experiment) {
	const bankroll = form.bankroll();
	const formError = ramp.rampError() || form.formError()?.message;
	const bets = formError ? [] : ramp.enteredRamp();
	const price = formError ? null : pricing.price(simulation, bets);
	card.showCardBets(bets);
	find("#lab-future").hidden = !price?.sd;
	if (!price || !bankroll) {
		drawVerdict({ tone: "unsure", title: "No figures yet", text: formError ?? "" });
		drawFigures([]);
		return write("#lab-ramp-note", formError ?? "");
	}
	drawVerdict(labText.verdict(price, bankroll, experiment, edited));
	drawFigures(labText.figures(price, bankroll));
	write("#lab-ramp-note", labText.summary(price, bankroll));
	if (price.sd) drawFan(price, bankroll);
}

export function draw() {
	find("#lab-results").hidden = !current;
	if (!current || !find("#lab-results").clientWidth) return;
	const { simulation, experiment, counts } = current;
	const shown = resultsAt(simulation, counts);
	if (!edited) ramp.showBets(pricing.suggestedRamp(simulation, experiment, counts));
	set(find("#lab-suggest"), { "aria-disabled": !edited });
	write("#lab-practise-note", practiceNote(experiment.system));
	ramp.showEdges(shown);
	ramp.markBets();
	drawMoney(simulation, experiment);
	const edges = find("#lab-edges");
	edges.replaceChildren(plots.edgePlot(shown, countName(experiment.system), edges.clientWidth));
	write("#lab-edges-note", labText.edgesCaption(shown, simulation.counts, experiment.system));
}

export const shownRun = () => current;

/** Enters the bets that the player has saved for the run, if any. They change with the player, and on other devices. */
export function loadBets() {
	if (!current) return;
	const bets = savedBets.editedBets(current.experiment);
	edited = !!bets;
	if (bets) ramp.showBets(pricing.atCounts(bets, current.counts));
	draw();
}

/** @type {(simulation: Simulation, experiment: Experiment, counts?: number[]) => void} */
export function show(simulation, experiment, counts = current?.counts ?? pricing.commonCounts(simulation)) {
	const isFirst = !current;
	current = { simulation, experiment, counts };
	if (!isFirst) return draw();
	ramp.layOutRamp(counts, experiment.rules);
	card.showCard(simulation.indices, experiment);
	loadBets();
}

export function clear() {
	current = null;
	draw();
}

export function useEnteredBets() {
	edited = true;
	draw();
	if (current && !ramp.rampError()) savedBets.saveBets(current.experiment, ramp.enteredRamp());
}

export function useSuggestedBets() {
	if (current && edited) savedBets.saveBets(current.experiment, []);
	edited = false;
	draw();
}

export function sitOutBadCounts() {
	if (!current) return;
	const from = pricing.edgeFrom(resultsAt(current.simulation, current.counts));
	ramp.showBets(ramp.enteredRamp().map(({ count, bet }) => ({ count, bet: count < from ? 0 : bet })));
	useEnteredBets();
}
