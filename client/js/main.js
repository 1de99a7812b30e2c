// The entry point. Each view subscribes to the store when imported, and `start` then finds the game.
import "./preferences.js";
import "./window/bars.js";
import "./window/menubar.js";
import "./window/shortcuts.js";
import "./table/felt.js";
import "./table/layout.js";
import { start } from "./play/session.js";

start();
