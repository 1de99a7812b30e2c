// Each view draws itself from the store, so starting the client is loading them and finding the game.
import "./window/titlebar.js";
import "./window/menubar.js";
import "./window/toolbar.js";
import "./window/statusbar.js";
import "./window/keys.js";
import "./table/felt.js";
import "./table/gestures.js";
import "./table/rail.js";
import "./table/odds.js";
import "./dialogs/preferences.js";
import "./dialogs/player.js";
import "./dialogs/scores.js";
import "./dialogs/help.js";
import "./learn/history.js";
import "./learn/chart.js";
import "./learn/practice.js";
import "./learn/count.js";
import { start } from "./play/session.js";

start();
