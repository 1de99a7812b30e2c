// The rooms feature, which only a tab that shows or joins a room imports.
import { loadStyles } from "../features.js";
import "./seats.js";

export { checkForChanges } from "./connection.js";
export * from "./membership.js";
export { move } from "./moves.js";

await loadStyles("questions", "betting/chips", "rooms/seats", "rooms/plates", "rooms/strip", "rooms/tiles");
