// The betting feature, which only a table with bets imports.
import { loadStyles } from "../features.js";
import "./draft.js";
import "./plaques.js";
import "./rail.js";
import "./side-bets.js";
import "./steps.js";
import "./wagers.js";

export { addBox, rebet } from "./bets.js";

await loadStyles(
	"questions",
	"several-hands",
	...["chips", "rail", "spots", "boxes", "pay-table", "broke", "phone-moves"].map((name) => `betting/${name}`),
);
