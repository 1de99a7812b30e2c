// The betting feature, which only a table with bets imports.
import { loadStyles } from "../features.js";
import "../table/several-hands.js";
import "./draft.js";
import "./notes.js";
import "./plaques.js";
import "./rail.js";
import "./side-bets.js";
import "./steps.js";
import "./wagers.js";

export { addBox, rebet } from "./bets.js";

await loadStyles(
	"questions",
	"forms",
	...["chips", "rail", "spots", "boxes", "pay-table", "broke", "phone-moves"].map((name) => `betting/${name}`),
);
