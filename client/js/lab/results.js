// Draws what a simulation found, for the bets and the bankroll that stand in the fields.
import { find, keepChildren, make, set, write } from "../dom.js";
import * as card from "./card.js";
import * as choices from "./choices.js";
import * as kept from "./kept.js";
import * as plots from "./plots.js";
import * as pricing from "./pricing.js";
import * as ramp from "./ramp.js";
import * as ruin from "./ruin.js";
import { countName } from "./systems.js";
import * as words from "./words.js";

const FAN_ROUNDS = 100_000;
const FAN_POINTS = 60;

/** The counts are chosen once for a run, so that the fields keep still. @type {{simulation: Simulation, experiment: Experiment, counts: number[]} | null} */
let found = null;
/** The player has set bets, which the suggested ones no longer replace. */
let edited = false;

/** @type {(simulation: Simulation, counts: number[]) => AtCount[]} */
const only = (simulation, counts) => simulation.counts.filter(({ count }) => counts.includes(count));

/** @param {{tone: string, title: string, text: string}} verdict */
function drawVerdict({ tone, title, text }) {
	set(find("#lab-verdict"), { class: tone });
	write("#lab-verdict h3", title);
	write("#lab-verdict p", text);
}

/** @param {string[][]} figures */
function drawFigures(figures) {
	const create = () => make("div", {}, make("dt"), make("dd"), make("dd", { class: "aside" }));
	for (const [at, tile] of keepChildren(find("#lab-figures"), figures.length, create).entries()) {
		for (const [part, text] of figures[at].entries()) write(tile.children[part], text);
	}
}

/** @type {(price: Price, bankroll: number) => void} */
function drawFan(price, bankroll) {
	// The points are closest at the start, where the fan opens fastest.
	const times = Array.from({ length: FAN_POINTS + 1 }, (_, at) => FAN_ROUNDS * (at / FAN_POINTS) ** 2);
	const fan = times.map((rounds) => ruin.spreadAfter(price, bankroll, rounds));
	find("#lab-fan").replaceChildren(plots.fanPlot(fan, find("#lab-fan").clientWidth));
	write("#lab-fan-note", words.aboutFan(fan[FAN_POINTS], ruin.chanceOfAtMost(price, bankroll, FAN_ROUNDS, 0)));
}

/** All that depends on the bets and the bankroll. @type {(simulation: Simulation, experiment: Experiment) => void} */
function drawMoney(simulation, experiment) {
	const bankroll = choices.bankroll();
	const fault = ramp.rampFault() || choices.fault()?.message;
	const bets = fault ? [] : ramp.enteredRamp();
	const price = fault ? null : pricing.price(simulation, bets);
	card.showCardBets(bets);
	find("#lab-future").hidden = !price?.sd;
	if (!price || !bankroll) {
		drawVerdict({ tone: "unsure", title: "No figures yet", text: fault ?? "" });
		drawFigures([]);
		return write("#lab-ramp-note", fault ?? "");
	}
	drawVerdict(words.verdict(price, bankroll, experiment, edited));
	drawFigures(words.figures(price, bankroll));
	write("#lab-ramp-note", words.inBrief(price, bankroll));
	if (price.sd) drawFan(price, bankroll);
}

export function draw() {
	find("#lab-results").hidden = !found;
	if (!found || !find("#lab-results").clientWidth) return;
	const { simulation, experiment, counts } = found;
	const shown = only(simulation, counts);
	if (!edited) ramp.showBets(pricing.suggestedRamp(simulation, experiment, counts));
	set(find("#lab-suggest"), { "aria-disabled": !edited });
	ramp.showEdges(shown);
	ramp.markBets();
	drawMoney(simulation, experiment);
	const edges = find("#lab-edges");
	edges.replaceChildren(plots.edgePlot(shown, countName(experiment.system), edges.clientWidth));
	write("#lab-edges-note", words.aboutEdges(shown, simulation.counts, experiment.system));
}

function drawAndKeep() {
	draw();
	if (found && !ramp.rampFault()) kept.keepBets(found.experiment, ramp.enteredRamp(), edited);
}

/** @type {(simulation: Simulation, experiment: Experiment) => void} */
export function show(simulation, experiment) {
	const counts = found?.counts ?? pricing.commonCounts(simulation);
	if (!found) {
		ramp.layOutRamp(counts, experiment.rules);
		const bets = kept.editedBets(experiment);
		edited = !!bets;
		if (bets) ramp.showBets(pricing.atCounts(bets, counts));
		card.showCard(simulation.indices, experiment);
	}
	found = { simulation, experiment, counts };
	drawAndKeep();
}

export function clear() {
	found = null;
	draw();
}

export function takeEnteredBets() {
	edited = true;
	drawAndKeep();
}

export function takeSuggestedBets() {
	edited = false;
	drawAndKeep();
}

export function sitOutBadCounts() {
	if (!found) return;
	const from = pricing.edgeFrom(only(found.simulation, found.counts));
	ramp.showBets(ramp.enteredRamp().map(({ count, bet }) => ({ count, bet: count < from ? 0 : bet })));
	takeEnteredBets();
}
