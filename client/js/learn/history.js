// The History dialog. Each tab loads its own data, so neither waits for the other.

import { defineDialog, refresh } from "../dialogs/dialog.js";
import { openDialog } from "../dialogs/open.js";
import { setUpTabs } from "../dialogs/tabs.js";
import { find, findAll, write } from "../dom.js";
import { fillProgress, setUpProgress } from "../history/progress.js";
import { fillRounds, setUpRounds } from "../history/rounds.js";
import * as text from "../history/text.js";
import { grading } from "../play/standard.js";
import { store } from "../store.js";

const { dialog, open: show } = await defineDialog("history", {
	fill,
	// The scores change only when the player's own round ends, not when others in a room move.
	follows: () => [store.identity.token, store.game?.id, store.game?.scores, grading()],
	styles: ["bars", "dialogs/tabs", "dialogs/history", "history/plots", "history/progress", "history/rows"],
});
const tabs = setUpTabs(dialog, () => refresh(dialog, fill));
setUpRounds(dialog);
setUpProgress(dialog);

export function open(part = "rounds") {
	tabs.select(part);
	show();
	tabs.focus();
}

function fill() {
	for (const name of findAll(".standard b", dialog)) write(name, text.standardName());
	return tabs.selected() === "progress" ? fillProgress() : fillRounds();
}

for (const button of findAll(".standard button", dialog))
	button.addEventListener("click", () => openDialog("preferences", "Preferences", "standard"));
find("#progress-guest button").addEventListener("click", () => openDialog("player", "Player"));
