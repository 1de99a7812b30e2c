// Animates the events that only a table with bets has. Other seats' insurance and side bets are not drawn.
import { playCue } from "../dom.js";
import { redraw } from "../store.js";
import { announce, STEPS } from "../table/events.js";
import { shortPause } from "../table/motion.js";
import { amount } from "../text/numbers.js";
import { handName } from "../text/play.js";
import { payLine, sideBet } from "../text/rules.js";

/** @type {(scene: Scene, box: number) => string} */
const onBox = ({ boxes }, box) => (boxes.length > 1 ? ` on box ${box + 1}` : "");

STEPS.double = async (scene, { hand, seat }, { hands, final, name }) => {
	const before = hands[hand].doubles ?? 0;
	const { bet, free_bet, doubles } = final.hands[hand];
	// A bot's doubles all arrive together, and each shows its own stake.
	const toCome = doubles - before - 1;
	const move = free_bet > (hands[hand].free_bet ?? 0) ? "free double" : before ? "redouble" : "double";
	Object.assign(hands[hand], { bet: bet / 2 ** toCome, free_bet, doubles: before + 1 });
	scene.turn = seat;
	playCue("chip");
	announce(`${name ?? handName(scene, hand)}: ${move}, to ${amount(bet / 2 ** toCome + free_bet)}.`);
	redraw();
	if (before) await shortPause();
};

STEPS.surrender = async (_, { hand }, { hands }) => {
	hands[hand].status = "surrendered";
};

STEPS.insure = async (scene, { box }, { final, name }) => {
	if (name) return;
	scene.boxes[box].insurance = { bet: final.boxes[box].insurance?.bet ?? 0, net: null, known_net: null };
	playCue("chip");
};

STEPS.insurance_result = async (scene, { box, won }, { final, name }) => {
	if (name) return;
	await shortPause();
	scene.boxes[box].insurance = final.boxes[box].insurance;
	announce(`Insurance${onBox(scene, box)} ${won ? "pays" : "loses"}.`);
};

STEPS.side_bet = async (scene, { box, name, result }, actor) => {
	if (actor.name) return;
	const line = payLine(name, result);
	if (line) await shortPause();
	if (line) playCue("bonus");
	const at = scene.boxes[box].side_bets.findIndex((side) => side.name === name);
	scene.boxes[box].side_bets[at] = actor.final.boxes[box].side_bets[at];
	announce(`${sideBet(name).title}${onBox(scene, box)}${line ? `: ${line.label} pays ${line.pays} to 1` : " loses"}.`);
};
