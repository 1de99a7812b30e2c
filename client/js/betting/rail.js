// The table's lower edge: the bankroll, the balance, the chips and the bet.
import { find, findAll, make, set, within, write } from "../dom.js";
import { totalOf } from "../play/rebet.js";
import { allows, mayBet, now, say, watch } from "../store.js";
import { drag, isOver } from "../table/drag.js";
import { isEnabled, run } from "../window/commands.js";
import { focusTable } from "../window/focus.js";
import { endsDoubleClick } from "../window/pointer.js";
import { amount, signed } from "../words/numbers.js";
import { limits } from "../words/rules.js";
import { addChip, chipsOn, choose, clearBet, isSame, lowerBet, typeBet } from "./bets.js";
import { CHIPS } from "./chips.js";
import { dropChip } from "./spots.js";

const rail = find("#rail");
const field = find("#bet", HTMLInputElement);

/** @type {(event: MouseEvent, value: number) => void} */
function click(event, value) {
	const double = event.detail > 0 && endsDoubleClick();
	if (!mayBet()) {
		if (double) run("double");
	} else if (!now.preferences.doubleClick || double || !event.detail) addChip(value);
	else say("Double-click a chip to bet it.");
}

/** @param {number} value */
function chipButton(value) {
	const attributes = { type: "button", class: "chip", "data-value": value, "aria-label": `${value} chip` };
	const chip = make("button", attributes, String(value));
	chip.addEventListener("click", (event) => click(event, value));
	chip.addEventListener("pointerdown", (event) => {
		if (!mayBet()) return;
		drag(event, chip, (release) => {
			// A hasty click may slip a little, and still counts.
			if (isOver(release, chip) && !now.preferences.doubleClick) addChip(value);
			else dropChip(release, value);
		});
	});
	return chip;
}

const chips = CHIPS.map(chipButton);
find("#chips").append(...chips);
find("#lower-bet").addEventListener("click", lowerBet);
find("#clear-bet").addEventListener("click", clearBet);

// Once a key has made the bet with a button, Space presses it again and Enter deals.
rail.addEventListener("click", (event) => {
	const button = within(event, "button");
	if (button && !event.detail && mayBet()) set(button, { "data-enter-deals": "" });
});
rail.addEventListener("focusout", (event) => within(event, "button")?.removeAttribute("data-enter-deals"));

field.addEventListener("focus", () => field.select());
field.addEventListener("change", () => typeBet(field.valueAsNumber));
field.addEventListener("blur", draw);
field.addEventListener("keydown", (event) => {
	if (event.key === "Escape") {
		field.value = String(chipsOn());
		if (now.mistyped) choose(now.spot);
	} else if (event.key === "Enter") typeBet(field.valueAsNumber);
	else return;
	if (!now.mistyped) focusTable();
});

function drawField() {
	const typing = document.activeElement === field;
	// The round has begun in another tab, and the keys are needed for it.
	if (typing && !field.readOnly && !allows("deal")) focusTable();
	set(field, { readonly: mayBet() ? null : "", "aria-invalid": !!now.mistyped });
	if (!typing && !now.mistyped) field.value = String(chipsOn());
}

function draw() {
	const game = now.game ?? now.ended;
	rail.hidden = !game?.rules.betting;
	if (!game) return;
	const { rules, balance, bankroll } = game;
	const total = totalOf(now.bets);
	find("#purse").hidden = typeof bankroll !== "number";
	find("#total").hidden = !allows("deal") || total === chipsOn();
	write("#bankroll", amount(bankroll ?? 0));
	write("#total b", amount(total));
	write("#balance", signed(balance));
	set(find("#balance"), { "data-sign": Math.sign(balance) });
	set(field, { min: now.spot.name ? 0 : rules.min_bet, max: rules.max_bet });
	set(find("#bet-controls label"), { "data-help": `Type the next bet. ${limits(rules)}.` });
	field.style.setProperty("--digits", String(rules.max_bet).length.toString());
	drawField();
	for (const button of findAll("#bet-controls button")) set(button, { "aria-disabled": !mayBet() });
	const adding = now.staked.some((spot) => isSame(spot, now.spot));
	for (const chip of chips) {
		const betting = adding ? `Add ${chip.textContent} to the bet.` : `Bet ${chip.textContent}.`;
		const playing = allows("double") ? "Double-click to double down." : "Chips are bet between rounds.";
		set(chip, { "aria-disabled": !mayBet() && !isEnabled("double"), "data-help": allows("deal") ? betting : playing });
	}
}

watch(draw);
