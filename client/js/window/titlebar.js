import { find, icon, make, write } from "../dom.js";
import { now, watch } from "../store.js";
import { amount } from "../words/numbers.js";
import { tableTitle } from "../words/rules.js";

const bar = find("#titlebar");
const tableName = make("span");
const playerName = make("bdi");
const record = make("b");
const tableButton = find("#table-name");
const playerButton = find("#player-name");
tableButton.append(make("small", {}, "Table "), tableName);
playerButton.append(icon("player"), playerName, " ", record);

/** The table's name is always whole. To make room for the player's, the game's own gives way to its icon. */
function makeRoom() {
	bar.classList.remove("crowded");
	bar.classList.toggle("crowded", playerName.scrollWidth > playerName.clientWidth);
}

addEventListener("resize", makeRoom);

watch(() => {
	const { player, identity } = now;
	const game = now.game ?? now.ended ?? now.room;
	const before = bar.textContent;
	playerButton.hidden = false;
	write(playerName, identity.token ? (player?.name ?? identity.name) : "Enter your name");
	write(record, player ? `${amount(player.wins)}–${amount(player.losses)}` : "");
	tableButton.hidden = !game;
	write(tableName, game ? tableTitle(game) : "");
	if (game) write("title", `${now.call && `${now.call} – `}Blackjack – ${tableTitle(game)}`);
	if (bar.textContent !== before) makeRoom();
});
