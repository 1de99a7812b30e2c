// Draws the bets on each box: the hands' wagers, with the side bets and insurance below.
import { find, findAll, focusTable, make, resizeChildren, set, write } from "../dom.js";
import { allows, mayBet, store, subscribe } from "../store.js";
import { visibleBoxes } from "../table/hands.js";
import { amount, signed } from "../text/numbers.js";
import { evPercent } from "../text/odds.js";
import { payLine, sideBet } from "../text/rules.js";
import { isSameSpot } from "./bets.js";
import { drawStack, drawTopChip } from "./chips.js";
import { spotOf } from "./spots.js";
import { spotName } from "./text.js";

/** @typedef {{name?: string, title: string, bet: number, net: number | null, label?: string, ev?: string}} Marker */

/** Empty if too few cards remain to compute the expected value. @param {string} name */
function evLabel(name) {
	if (!store.outlook) return "EV …";
	const odds = store.outlook.side_bets?.find((side) => side.name === name);
	return odds ? `EV ${evPercent(odds.ev)}` : "";
}

/** @type {(box: Box, name: string) => Marker} */
function sideMarker({ side_bets }, name) {
	const { bet = 0, result = null, known_net: net = null } = side_bets.find((side) => side.name === name) ?? {};
	return {
		name,
		title: sideBet(name).title,
		bet,
		net,
		label: payLine(name, result)?.label,
		ev: store.preferences.odds && allows("deal") && !store.scene?.dealing ? evLabel(name) : "",
	};
}

const blankMarker = () =>
	make(
		"div",
		{ class: "spot" },
		make("i", { "aria-hidden": true }),
		make("p", {}, make("strong"), " ", make("span", {}, make("i"), " ", make("b")), " ", make("small")),
	);

/** @type {(node: HTMLElement, marker: Marker, box: number) => void} */
function drawMarker(node, { name, title, bet, net, label = "", ev = "" }, box) {
	const texts = [title, label, net ? signed(net) : bet ? amount(bet) : "", ev];
	for (const [at, part] of findAll("strong, p i, b, small", node).entries()) write(part, texts[at]);
	drawTopChip(findAll("i", node)[0], bet);
	set(node, { "data-spot": name, "data-box": box, "data-sign": net && Math.sign(net), "data-empty": bet ? null : "" });
}

/** @type {(node: HTMLElement, box: Box, hands: SceneHand[], at: number) => void} */
function drawBox(node, box, hands, at) {
	for (const [index, wager] of findAll(".wager", node).entries()) {
		const { bet = box.bet, net, free_bet = 0 } = hands[index];
		drawStack(wager, bet, Math.max(net ?? 0, 0), free_bet);
		set(wager, { "data-spot": "", "data-box": at });
	}
	const markers = store.game?.rules.side_bets.map((name) => sideMarker(box, name)) ?? [];
	if (box.insurance) markers.push({ title: "Insurance", bet: box.insurance.bet, net: box.insurance.known_net });
	const spots = resizeChildren(findAll(".spots", node)[0], markers.length, blankMarker);
	for (const [index, spot] of spots.entries()) drawMarker(spot, markers[index], at);
}

/** Between rounds, each spot of the next deal is a button. For a split box, only the first wager is. */
function drawSpotButtons() {
	for (const node of findAll("#hands [data-spot]")) {
		const spot = spotOf(node);
		const open = mayBet() && !node.matches(".hand + .hand *") && spot.box < store.bets.length;
		const chosen = isSameSpot(spot, store.spot);
		if (!open && node === document.activeElement) focusTable();
		set(node, {
			role: open ? "button" : null,
			tabindex: open ? Number(chosen) - 1 : null,
			"aria-pressed": open ? chosen : null,
			"data-help": spot.name
				? sideBet(spot.name).description
				: open
					? `${spotName(spot)}: click, then add chips.`
					: null,
		});
	}
}

subscribe(() => {
	const nodes = findAll("#hands .box");
	for (const [at, { box, hands }] of visibleBoxes().entries()) drawBox(nodes[at], box, hands, at);
	// The last round stays on the felt, with any box that the bankroll no longer covers.
	for (const [at, node] of nodes.entries()) node.classList.toggle("cut", allows("deal") && at >= store.bets.length);
	drawSpotButtons();
	find("#hands").classList.toggle("choosing", !store.scene?.hands.length && findAll("#hands [data-spot]").length > 1);
});
