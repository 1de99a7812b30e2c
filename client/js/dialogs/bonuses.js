// The pay table of the bonuses on 21.
import { find, make } from "../dom.js";
import { bonusOdds } from "../text/variants.js";
import { bonuses } from "../variants/pay-table.js";
import { defineDialog } from "./dialog.js";

/** @param {Bonus} bonus */
const row = (bonus) => make("tr", {}, make("th", { scope: "row" }, bonus.label), make("td", {}, bonusOdds(bonus)));

export const { open } = await defineDialog("bonuses", {
	fill() {
		find("#bonuses-dialog tbody").replaceChildren(...bonuses.map(row));
		find("#bonuses-dialog .content").focus();
	},
	follows: () => null,
	styles: ["dialogs/bonuses"],
});
