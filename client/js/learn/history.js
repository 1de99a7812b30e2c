// The History dialog. Each of its two tabs asks for its own figures, so neither waits for the other.

import { defineDialog, refresh } from "../dialogs/dialog.js";
import { openDialog } from "../dialogs/open.js";
import { wireTabs } from "../dialogs/tabs.js";
import { find, findAll, write } from "../dom.js";
import { fillProgress, wireProgress } from "../history/progress.js";
import { fillRounds, wireRounds } from "../history/rounds.js";
import * as words from "../history/words.js";
import { grading } from "../play/standard.js";
import { now } from "../store.js";

const { dialog, open: show } = await defineDialog("history", {
	fill,
	// The scores move when a round of the player's own ends, and not as others play on in a room.
	follows: () => [now.identity.token, now.game?.id, now.game?.scores, grading()],
	styles: ["bars", "dialogs/tabs", "dialogs/history", "history/plots", "history/progress", "history/rows"],
});
const tabs = wireTabs(dialog, () => refresh(dialog, fill));
wireRounds(dialog);
wireProgress(dialog);

export function open(part = "rounds") {
	tabs.select(part);
	show();
	tabs.focus();
}

function fill() {
	for (const name of findAll(".standard b", dialog)) write(name, words.standardName());
	return tabs.selected() === "progress" ? fillProgress() : fillRounds();
}

for (const button of findAll(".standard button", dialog))
	button.addEventListener("click", () => openDialog("preferences", "Preferences", "standard"));
find("#progress-guest button").addEventListener("click", () => openDialog("player", "Player"));
