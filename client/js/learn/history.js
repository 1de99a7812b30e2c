// The History dialog. Each of its two tabs asks for its own figures, so neither waits for the other.
import { openDialog } from "../dialogs/open.js";
import { find, findAll, write } from "../dom.js";
import { loadModule, loadStyle } from "../load.js";
import { grading } from "../play/standard.js";
import { now } from "../store.js";

const [{ defineDialog, refresh }, { wireTabs }, { fillRounds, wireRounds }, { fillProgress, wireProgress }, words] =
	await Promise.all([
		loadModule("dialogs/dialog"),
		loadModule("dialogs/tabs"),
		loadModule("history/rounds"),
		loadModule("history/progress"),
		loadModule("history/words"),
		loadStyle("history/plots"),
		loadStyle("history/progress"),
		loadStyle("history/rows"),
	]);

const { dialog, open: show } = await defineDialog("history", {
	fill,
	// The scores move when a round of the player's own ends, and not as others play on in a room.
	follows: () => [now.identity.token, now.game?.id, now.game?.scores, grading()],
	styles: ["tabs", "history"],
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
	button.addEventListener("click", () => openDialog("dialogs/preferences", "Preferences", "standard"));
find("#progress-guest button").addEventListener("click", () => openDialog("dialogs/player", "Player"));
