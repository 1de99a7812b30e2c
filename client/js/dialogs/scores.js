import { request } from "../api/http.js";
import { find, make, set, write } from "../dom.js";
import { store } from "../store.js";
import { amount, decimals, signed } from "../text/numbers.js";
import { defineDialog, latestOnly, refresh } from "./dialog.js";
import { tableOptions } from "./table-groups.js";

const PAGE_SIZE = 10;
const latest = latestOnly();
let offset = 0;

export const { dialog, open } = await defineDialog("scores", { fill, styles: ["dialogs/scores"] });
const tables = find("#scores-table", HTMLSelectElement);
const sort = find("#scores-sort", HTMLSelectElement);

/** @type {(query: object) => Promise<Schemas["HighScores"]>} */
const highScores = (query) => request("GET", "players", { query });

/** @param {Player} player */
const winRate = ({ wins, losses, pushes }) => `${decimals(1)((100 * wins) / (wins + losses + pushes))}%`;

function fill() {
	if (tables.length === 1) tables.append(...tableOptions());
	find("#scores-pages").hidden = true;
	return load(0);
}

/** @param {number} from */
async function load(from) {
	// Clear the old rows, which may be for another table, order or page.
	find("#scores-rows").replaceChildren();
	write("#scores-none", "");
	write("#scores-page", "");
	const byRate = sort.value === "win_rate";
	find("#scores-rate").hidden = !byRate;
	write("#scores-last", byRate ? "Win rate" : "Balance");
	const { players, total } = await latest(
		highScores({ table: tables.value, sort: sort.value, played: true, limit: PAGE_SIZE, offset: from }),
	);
	offset = from;
	const rows = players.map((player, at) => {
		const { name, wins, losses, pushes, balance } = player;
		const figures = [...[wins, losses, pushes].map(amount), byRate ? winRate(player) : signed(balance)];
		return make(
			"tr",
			{ "aria-current": name === store.player?.name || null },
			make("td", {}, amount(offset + at + 1)),
			make("th", { scope: "row" }, make("bdi", {}, name)),
			...figures.map((figure) => make("td", {}, figure)),
		);
	});
	find("#scores-rows").replaceChildren(...rows);
	find("#scores-list").hidden = !total;
	if (!total)
		write(
			"#scores-none",
			`No one is here yet. Play ${byRate ? "100 hands" : "a hand"} under your name to be the first.`,
		);
	find("#scores-pages").hidden = total <= PAGE_SIZE;
	write("#scores-page", `${amount(offset + 1)}–${amount(offset + rows.length)} of ${amount(total)}`);
	set(find("#scores-back"), { "aria-disabled": !offset });
	set(find("#scores-on"), { "aria-disabled": offset + PAGE_SIZE >= total });
}

dialog.addEventListener("change", () => refresh(dialog, () => load(0)));
for (const [id, step] of Object.entries({ back: -PAGE_SIZE, on: PAGE_SIZE })) {
	const button = find(`#scores-${id}`);
	button.addEventListener("click", () => button.ariaDisabled === "true" || refresh(dialog, () => load(offset + step)));
}
