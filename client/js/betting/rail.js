// The table's lower edge: the bankroll, the balance, the chips and the bet.
import { closestTo, find, findAll, focusTable, make, set, write } from "../dom.js";
import { totalOf } from "../play/rebet.js";
import { allows, isBetting, mayBet, setStatus, store, subscribe } from "../store.js";
import { drag, isOver } from "../table/drag.js";
import { amount, signed } from "../text/numbers.js";
import { namingOf } from "../text/play.js";
import { limits } from "../text/rules.js";
import { isEnabled, run } from "../window/commands.js";
import { endsDoubleClick } from "../window/pointer.js";
import { addChip, chipsOn, clearBet, isSpotEdited, lowerBet, selectSpot, typeBet } from "./bets.js";
import { CHIPS } from "./chips.js";
import { dropChip } from "./spots.js";

const rail = find("#rail");
const field = find("#bet", HTMLInputElement);

/** @type {(event: MouseEvent, value: number) => void} */
function click(event, value) {
	const double = event.detail > 0 && endsDoubleClick();
	if (!mayBet()) {
		if (double) run("double");
	} else if (!store.preferences.doubleClick || double || !event.detail) addChip(value);
	else setStatus("Double-click a chip to bet it.");
}

/** @param {number} value */
function chipButton(value) {
	const attributes = { type: "button", class: "chip", "data-value": value, "aria-label": `${value} chip` };
	const chip = make("button", attributes, String(value));
	chip.addEventListener("click", (event) => click(event, value));
	chip.addEventListener("pointerdown", (event) => {
		if (!mayBet()) return;
		drag(event, chip, (release) => {
			// A quick click may move a little, and still counts as a click.
			if (isOver(release, chip) && !store.preferences.doubleClick) addChip(value);
			else dropChip(release, value);
		});
	});
	return chip;
}

const chips = CHIPS.map(chipButton);
find("#chips").append(...chips);
find("#lower-bet").addEventListener("click", lowerBet);
find("#clear-bet").addEventListener("click", clearBet);

// After a rail button is pressed by keyboard, Space presses it again and Enter deals.
rail.addEventListener("click", (event) => {
	const button = closestTo(event, "button");
	if (button && !event.detail && mayBet()) set(button, { "data-enter-deals": "" });
});
rail.addEventListener("focusout", (event) => closestTo(event, "button")?.removeAttribute("data-enter-deals"));

field.addEventListener("focus", () => field.select());
field.addEventListener("change", () => typeBet(field.valueAsNumber));
field.addEventListener("input", draw);
field.addEventListener("blur", draw);
field.addEventListener("keydown", (event) => {
	if (event.key === "Escape") {
		field.value = String(chipsOn());
		if (store.betError) selectSpot(store.spot);
	} else if (event.key === "Enter") typeBet(field.valueAsNumber);
	else return;
	if (!store.betError) focusTable();
});

// Leaving the field applies its bet, which rearranges the felt. So that a click there still reaches what it was
// aimed at, the field keeps the focus until the button is released.
const felt = find("#felt");
const isTyping = () => document.activeElement === field;

/** @param {MouseEvent} event */
function keepFocus(event) {
	if (!isTyping() || closestTo(event, ".panel")) return;
	event.preventDefault();
	event.stopPropagation();
}

felt.addEventListener("mousedown", keepFocus, true);
felt.addEventListener("click", () => isTyping() && focusTable(), true);

/** The chips that Deal would stake, counting a bet that is still being typed. */
function stake() {
	const typed = isTyping() && field.validity.valid ? field.valueAsNumber : Number.NaN;
	return totalOf(store.bets) + (typed - chipsOn() || 0);
}

/** @param {Game} game */
function drawCosts({ costs }) {
	const dealing = isBetting() && !store.betError;
	find("#total").hidden = !dealing || totalOf(store.bets) === chipsOn();
	write("#total b", amount(stake()));
	const bet = dealing && stake();
	for (const [id, cost] of Object.entries({ deal: bet, changeBet: bet, insure: costs.insure })) {
		for (const button of findAll(`[data-command=${id}]`)) set(button, { "data-cost": cost ? amount(cost) : null });
	}
}

function drawField() {
	const typing = isTyping();
	// Another tab has started the round, so move the focus to where the keys play the hand.
	if (typing && !field.readOnly && !isBetting()) focusTable();
	set(field, { readonly: mayBet() ? null : "", "aria-invalid": !!store.betError });
	if (!typing && !store.betError) field.value = String(chipsOn());
}

function draw() {
	const game = store.game ?? store.ended;
	rail.hidden = !game?.rules.betting;
	if (!game) return;
	const { rules, balance, bankroll } = game;
	find("#purse").hidden = typeof bankroll !== "number";
	write("#bankroll", amount(bankroll ?? 0));
	write("#balance", signed(balance));
	set(find("#balance"), { "data-sign": Math.sign(balance) });
	set(field, { min: store.spot.name ? 0 : rules.min_bet, max: rules.max_bet });
	set(find("#bet-controls label"), { "data-help": `Type the next bet. ${limits(rules)}.` });
	field.style.setProperty("--digits", String(rules.max_bet).length.toString());
	drawField();
	drawCosts(game);
	for (const button of findAll("#bet-controls button")) set(button, { "aria-disabled": !mayBet() });
	const adding = isSpotEdited();
	for (const chip of chips) {
		const betting = adding ? `Add ${chip.textContent} to the bet.` : `Bet ${chip.textContent}.`;
		const playing = allows("double")
			? `Double-click to ${namingOf(game).doubles ? "redouble" : "double down"}.`
			: "Chips are bet between rounds.";
		set(chip, { "aria-disabled": !mayBet() && !isEnabled("double"), "data-help": isBetting() ? betting : playing });
	}
}

subscribe(draw);
