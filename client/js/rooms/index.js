// The rooms feature, which only a tab that shows or joins a room imports.
import { loadStyles } from "../features.js";
import "./commands.js";
import "./news.js";
import "./seats.js";
import "./tournament/board.js";
import "./welcome.js";

export { checkForChanges } from "./connection.js";
export * from "./making.js";
export * from "./membership.js";
export { move } from "./moves.js";

await loadStyles(
	"questions",
	"betting/chips",
	..."seats names plates strip tiles welcome news standings commands".split(" ").map((name) => `rooms/${name}`),
);
