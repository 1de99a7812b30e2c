import { find, icon, make, write } from "../dom.js";
import { store, subscribe } from "../store.js";
import { amount } from "../text/numbers.js";
import { tableTitle } from "../text/rules.js";

const bar = find("#titlebar");
const tableName = make("span");
const playerName = make("bdi");
const record = make("b");
const tableButton = find("#table-name");
const playerButton = find("#player-name");
tableButton.append(make("small", {}, "Table "), tableName);
playerButton.append(icon("player"), playerName, " ", record);

/** The table's name is never truncated. If the player's name does not fit, the app's title is hidden to make room. */
function makeRoom() {
	bar.classList.remove("crowded");
	bar.classList.toggle("crowded", playerName.scrollWidth > playerName.clientWidth);
}

addEventListener("resize", makeRoom);

subscribe(() => {
	const { player, identity } = store;
	const game = store.game ?? store.ended ?? store.room;
	const before = bar.textContent;
	playerButton.hidden = false;
	write(playerName, identity.token ? (player?.name ?? identity.name) : "Enter your name");
	write(record, player ? `${amount(player.wins)}–${amount(player.losses)}` : "");
	tableButton.hidden = !game;
	write(tableName, game ? tableTitle(game) : "");
	if (game) write("title", `${store.prompt && `${store.prompt} – `}Blackjack – ${tableTitle(game)}`);
	if (bar.textContent !== before) makeRoom();
});
