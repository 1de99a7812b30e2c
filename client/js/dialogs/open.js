// Opens a dialog, importing it on first use. The Loading dialog is open meanwhile, so that keys do not play the hand.

import { trackSlow } from "../api/http.js";
import { nullOn } from "../api/problem.js";
import { feature, loadingDialog, showLoading } from "../features.js";

export const DIALOGS = {
	about: () => import("./about.js"),
	bonuses: () => import("./bonuses.js"),
	contents: () => import("./contents.js"),
	keys: () => import("./keys.js"),
	player: () => import("./player.js"),
	preferences: () => import("./preferences.js"),
	rooms: () => import("./rooms.js"),
	scores: () => import("./scores.js"),
	chart: () => import("../learn/chart.js"),
	drills: () => import("../learn/drills.js"),
	guide: () => import("../learn/guide.js"),
	history: () => import("../learn/history.js"),
	lab: () => import("../learn/lab.js"),
	practice: () => import("../learn/practice.js"),
};

/** @type {Map<DialogName, (part?: any) => void>} */
const openers = new Map();
let requested = "";

/** `part` is what to show first, such as a tab. @type {(name: DialogName, title: string, part?: string | Cell | DrillWithRules) => Promise<void>} */
export async function openDialog(name, title, part) {
	if (!openers.has(name)) {
		requested = name;
		showLoading(title);
		const module = await trackSlow(feature(/** @type {Promise<any>} */ (DIALOGS[name]()))).catch(nullOn());
		if (!module || !loadingDialog.open || requested !== name) return;
		openers.set(name, module.open);
		loadingDialog.close();
	}
	openers.get(name)?.(part);
}
