// Draws a plan for the bets and the bankroll currently entered.
import { find, set, write } from "../../dom.js";
import { field, plainAmount } from "../form/fields.js";
import * as pricing from "../pricing.js";
import { spreadAfter } from "../ruin.js";
import * as savedBets from "../saved-bets.js";
import { countName } from "../systems.js";
import { HEADINGS, outdatedVerdict, ownVerdict, priceText, showVerdict } from "../verdict.js";
import { showFigures } from "./figures.js";
import { showOwnChart } from "./own-chart.js";
import { edgePlot, fanPlot } from "./plots.js";
import { practiceNote } from "./practise.js";
import * as ramp from "./ramp.js";
import { showCard } from "./strategy-card.js";
import { betsText, conductText, edgesCaption, fanCaption, unusedText } from "./text.js";

const FAN_POINTS = 60;

/** @type {LabRun | null} */
let current = null;
/** Whether the bets on screen are the player's own, and not the suggested ones. */
let edited = false;

/** With `ev` for each box, so that it is the edge. @param {LabRun} run */
const commonResults = ({ plan, counts }) =>
	plan.counts
		.filter(({ count }) => counts.includes(count))
		.map((at) => ({ ...at, ev: at.ev / pricing.boxesAt(plan, at.count) }));

/** The bankroll in the form. Undefined if it has been changed to text that only the server can read. @param {LabRun} run */
function enteredBankroll({ plan, experiment }) {
	const text = field("bankroll").value;
	return text === experiment.values.bankroll ? plan.bankroll : plainAmount(text);
}

/** @type {(price: Price, bankroll: number | undefined, plan: Plan) => Verdict} */
function verdictOf(price, bankroll, plan) {
	if (bankroll && edited) return ownVerdict(price, bankroll, plan);
	if (bankroll !== plan.bankroll) return outdatedVerdict(price, bankroll, plan);
	return { ...HEADINGS[plan.verdict], text: plan.summary };
}

/** @type {(price: Price, bankroll: number, hours: number) => void} */
function drawFan(price, bankroll, hours) {
	// Use more points near the start, where the range widens fastest.
	const times = Array.from({ length: FAN_POINTS + 1 }, (_, at) => hours * price.pace * (at / FAN_POINTS) ** 2);
	const fan = times.map((rounds) => spreadAfter(price, bankroll, rounds));
	find("#lab-fan").replaceChildren(fanPlot(fan, hours, find("#lab-fan").clientWidth));
	write("#lab-fan-note", fanCaption(fan[FAN_POINTS], hours));
}

/** Draws everything that depends on the bets and the bankroll. @param {LabRun} run */
function drawMoney(run) {
	const { plan } = run;
	const [error, entered] = [ramp.rampError(), enteredBankroll(run)];
	const bankroll = entered ?? plan.bankroll;
	const price = error ? null : pricing.price(plan, ramp.enteredRamp());
	const verdict = price && verdictOf(price, entered, plan);
	showVerdict("#lab-verdict", verdict ?? { tone: "unsure", title: "No figures yet", text: error });
	write("#lab-card-bets", price ? `${betsText(ramp.enteredRamp())} ${conductText(run)}` : "");
	write("#lab-ramp-note", error || (price && edited ? priceText(price, bankroll) : ""));
	showFigures(price, bankroll, plan);
	find("#lab-future").hidden = !price?.sd;
	if (price?.sd) drawFan(price, bankroll, plan.trip.hours);
}

export function draw() {
	find("#lab-results").hidden = !current;
	if (!current || !find("#lab-results").clientWidth) return;
	const { plan, experiment } = current;
	const common = commonResults(current);
	write("#lab-bets-title", edited ? "Your own bets" : "Suggested bets");
	set(find("#lab-suggest"), { "aria-disabled": !edited });
	write("#lab-practise-note", practiceNote(current));
	write("#lab-conduct", conductText(current));
	write("#lab-unused", unusedText(plan));
	ramp.showEdges(common);
	ramp.markBets();
	drawMoney(current);
	const edges = find("#lab-edges");
	edges.replaceChildren(edgePlot(common, countName(experiment.system), edges.clientWidth));
	write("#lab-edges-note", edgesCaption(common, plan.counts, experiment.system));
}

export const shownRun = () => current;

/** Enters the bets that the player has saved for the run, or else the suggested ones. Saved bets change with the player, and on other devices. */
export function loadBets() {
	if (!current) return;
	const { plan, experiment, counts } = current;
	const own = savedBets.editedBets(experiment);
	const bets = own ?? pricing.stepsOf(plan.bets);
	edited = !!own;
	ramp.layOutRamp(pricing.withSteps(counts, bets, pricing.stepsOf(plan.boxes)), current);
	ramp.showBets(bets);
	draw();
}

/** The suggested bets and the plays stay the same throughout a run. @param {LabRun} run */
export function show(run) {
	const isFirst = current?.experiment !== run.experiment;
	current = run;
	if (!isFirst) return draw();
	showCard(run);
	showOwnChart(run.experiment);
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

/** @param {Ramp} bets empty for the suggested ones */
export function useBets(bets) {
	if (current) savedBets.saveBets(current.experiment, bets);
	loadBets();
}

export const useSuggestedBets = () => edited && useBets([]);

export function sitOutBadCounts() {
	if (!current) return;
	const from = pricing.edgeFrom(commonResults(current));
	ramp.showBets(ramp.enteredRamp().map(({ count, bet }) => ({ count, bet: count < from ? 0 : bet })));
	useEnteredBets();
}
