import { api } from "../api/routes.js";
import { find, make, set, write } from "../dom.js";
import { loadModule } from "../load.js";
import { now } from "../store.js";
import { amount, signed } from "../words/numbers.js";

const { defineDialog, latestOnly, refresh } = await loadModule("dialogs/dialog");

const PAGE = 10;
const latest = latestOnly();
let offset = 0;

export const { dialog, open } = await defineDialog("scores", { fill, styles: ["scores"] });
const tables = find("#scores-table", HTMLSelectElement);
const sort = find("#scores-sort", HTMLSelectElement);

function fill() {
	if (tables.length === 1) tables.append(...now.tables.map(({ name, title }) => new Option(title, name)));
	find("#scores-pages").hidden = true;
	return load(0);
}

/** @param {number} from */
async function load(from) {
	// Until the reply comes, the rows are those of another time, table or page.
	find("#scores-rows").replaceChildren();
	find("#scores-none").hidden = true;
	write("#scores-page", "");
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

dialog.addEventListener("change", () => refresh(dialog, () => load(0)));
for (const [id, step] of Object.entries({ back: -PAGE, on: PAGE })) {
	const button = find(`#scores-${id}`);
	button.addEventListener("click", () => button.ariaDisabled === "true" || refresh(dialog, () => load(offset + step)));
}
