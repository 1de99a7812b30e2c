import { api } from "../api/routes.js";
import { find, make, set, write } from "../dom.js";
import { now } from "../store.js";
import { amount, signed } from "../words/numbers.js";
import { attempt, defineDialog, latestOnly } from "./dialog.js";

const PAGE = 10;
const latest = latestOnly();
let offset = 0;

const dialog = await defineDialog("scores", () => {
	if (tables.length === 1) tables.append(...now.tables.map(({ name, title }) => new Option(title, name)));
	return load(0);
});
const tables = find("#scores-table", HTMLSelectElement);
const sort = find("#scores-sort", HTMLSelectElement);

/** @param {number} from */
async function load(from) {
	const { players, total } = await latest(
		api.highScores({ table: tables.value, sort: sort.value, limit: PAGE, offset: from }),
	);
	offset = from;
	const rows = players.map(({ name, wins, losses, pushes, balance }, at) =>
		make(
			"tr",
			{ "aria-current": name === now.player?.name || null },
			make("td", {}, amount(offset + at + 1)),
			make("th", { scope: "row" }, make("bdi", {}, name)),
			...[amount(wins), amount(losses), amount(pushes), signed(balance)].map((figure) => make("td", {}, figure)),
		),
	);
	find("#scores-rows").replaceChildren(...rows);
	find("#scores-list").hidden = !total;
	find("#scores-none").hidden = !!total;
	find("#scores-pages").hidden = total <= PAGE;
	write("#scores-page", `${amount(offset + 1)}–${amount(offset + rows.length)} of ${amount(total)}`);
	set(find("#scores-back"), { "aria-disabled": !offset });
	set(find("#scores-on"), { "aria-disabled": offset + PAGE >= total });
}

dialog.addEventListener("change", () => attempt(dialog, () => load(0)));
for (const [id, step] of Object.entries({ back: -PAGE, on: PAGE })) {
	const button = find(`#scores-${id}`);
	button.addEventListener("click", () => button.ariaDisabled === "true" || attempt(dialog, () => load(offset + step)));
}
