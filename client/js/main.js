// The entry point. Each view subscribes to the store when imported, and `start` then finds the game.
import "./preferences.js";
import "./window/titlebar.js";
import "./window/menubar.js";
import "./window/toolbar.js";
import "./window/statusbar.js";
import "./window/keys.js";
import "./table/felt.js";
import "./table/plaques.js";
import "./table/gestures.js";
import "./table/extras.js";
import "./table/layout.js";
import { start } from "./play/session.js";

start();
