// The rooms feature, which only a tab that shows or joins a room imports.
import { loadStyles } from "../features.js";
import "./seats.js";

export { catchUp } from "./following.js";
export { move } from "./moves.js";
export * from "./visiting.js";

await loadStyles("betting/chips", "rooms/seats", "rooms/plates", "rooms/strip");
