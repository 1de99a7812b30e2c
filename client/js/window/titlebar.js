import { find, icon, make, write } from "../dom.js";
import { now, watch } from "../store.js";
import { amount } from "../words/numbers.js";
import { tableTitle } from "../words/rules.js";

const tableName = make("span");
const playerName = make("bdi");
const record = make("b");
const tableButton = find("#table-name");
const playerButton = find("#player-name");
tableButton.append(make("small", {}, "Table "), tableName);
playerButton.append(icon("player"), playerName, " ", record);

watch(() => {
	const { player } = now;
	const game = now.game ?? now.ended;
	if (!game) return;
	tableButton.hidden = playerButton.hidden = false;
	write(tableName, tableTitle(game));
	write("title", `Blackjack – ${tableTitle(game)}`);
	write(playerName, player?.name ?? "Enter your name");
	write(record, player ? `${amount(player.wins)}–${amount(player.losses)}` : "");
});
