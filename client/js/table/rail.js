// The table's lower edge: the balance, the chips and the bet.
import { find, findAll, make, set, write } from "../dom.js";
import { addChip, CHIPS, clearBet, lowerBet, mayBet, setBet } from "../play/bet.js";
import { allows, now, say, watch } from "../store.js";
import { focusTable } from "../window/buttons.js";
import { isEnabled, run } from "../window/commands.js";
import { endsDoubleClick } from "../window/pointer.js";
import { signed } from "../words/numbers.js";
import { drag, isOver } from "./drag.js";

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
			const slipped = isOver(release, chip) && !now.preferences.doubleClick;
			if (slipped || isOver(release, find("#hands .wager"), 48)) addChip(value);
		});
	});
	return chip;
}

const chips = CHIPS.map(chipButton);
find("#chips").append(...chips);
find("#lower-bet").addEventListener("click", lowerBet);
find("#clear-bet").addEventListener("click", clearBet);

field.addEventListener("focus", () => field.select());
field.addEventListener("change", () => setBet(Number.isNaN(field.valueAsNumber) ? now.bet : field.valueAsNumber));
field.addEventListener("blur", () => draw());
field.addEventListener("keydown", (event) => {
	if (event.key === "Escape") field.value = String(now.bet);
	if (event.key === "Enter" || event.key === "Escape") focusTable();
});

function draw() {
	const game = now.game ?? now.ended;
	if (!game) return;
	const { rules, balance } = game;
	find("#rail").hidden = !rules.betting;
	write("#balance", signed(balance));
	set(find("#balance"), { "data-sign": Math.sign(balance) });
	set(field, { min: rules.min_bet, max: rules.max_bet, readonly: mayBet() ? null : "" });
	if (document.activeElement !== field) field.value = String(now.bet);
	for (const button of findAll("#bet-controls button")) set(button, { "aria-disabled": !mayBet() });
	for (const chip of chips) {
		const betting = now.staked ? `Add ${chip.textContent} to the bet.` : `Bet ${chip.textContent}.`;
		const playing = allows("double") ? "Double-click to double down." : "Chips are bet between rounds.";
		set(chip, { "aria-disabled": !mayBet() && !isEnabled("double"), "data-help": allows("deal") ? betting : playing });
	}
}

watch(draw);
