// Bonuses on the felt: the button for their pay table, and the bonus that a hand has won.
import { openDialog } from "../dialogs/open.js";
import { find, findAll, make, playCue, write } from "../dom.js";
import { store, subscribe } from "../store.js";
import { announce, STEPS } from "../table/events.js";
import { visibleBoxes } from "../table/hands.js";
import { BET_NOTES } from "../text/play.js";
import { bonusLine } from "../text/variants.js";
import { bonusOf } from "./pay-table.js";

const button = make(
	"button",
	{ type: "button", "aria-haspopup": "dialog", "data-help": "See which 21s pay a bonus." },
	"Bonuses",
);
const note = make("li", { id: "bonus-note", hidden: "" }, button);
find("#notes").prepend(note);
button.addEventListener("click", () => openDialog("bonuses", "Bonuses"));

BET_NOTES.bonuses = ({ hands }) =>
	[...new Set(hands.flatMap((hand) => bonusOf(hand) ?? []))].map((bonus) => ` ${bonusLine(bonus)}.`).join("");

const showResult = STEPS.result;

STEPS.result = async (scene, event, actor, state) => {
	await showResult(scene, event, actor, state);
	const bonus = bonusOf(actor.hands[event.hand]);
	if (!bonus) return;
	if (!actor.name) playCue("bonus");
	announce(`${actor.name ? `${actor.name}: ` : ""}${bonusLine(bonus)}.`);
};

subscribe(() => {
	note.hidden = !(store.game ?? store.room)?.rules.bonus_21;
	const hands = visibleBoxes().flatMap((box) => box.hands);
	for (const [at, tag] of findAll("#hands .tag").entries()) {
		const bonus = bonusOf(hands[at]);
		const line = tag.querySelector(".bonus");
		if (bonus) write(line ?? tag.appendChild(make("span", { class: "bonus" })), bonus.label);
		else line?.remove();
	}
});
