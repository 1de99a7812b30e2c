// Draws what is staked on each box: the hands' wagers, and under them the side bets and the insurance.
import { find, findAll, keepChildren, make, set, write } from "../dom.js";
import { allows, mayBet, now, watch } from "../store.js";
import { boxesOnFelt } from "../table/hands.js";
import { focusTable } from "../window/focus.js";
import { amount, decimals, signed } from "../words/numbers.js";
import { payLine, sideBet } from "../words/rules.js";
import { isSame } from "./bets.js";
import { stack, topChip } from "./chips.js";
import { spotOf } from "./spots.js";
import { spotName } from "./words.js";

const hundredths = decimals(2, "exceptZero");

/** @typedef {{name?: string, title: string, bet: number, net: number | null, label?: string, ev?: string}} Marker */

/** Empty where the cards left are too few to tell. @param {string} name */
function worthOf(name) {
	if (!now.outlook) return "EV …";
	const odds = now.outlook.side_bets?.find((side) => side.name === name);
	return odds ? `EV ${hundredths(odds.ev * 100)}%` : "";
}

/** @type {(box: Box, name: string) => Marker} */
function sideMarker({ side_bets }, name) {
	const { bet = 0, result = null } = side_bets.find((side) => side.name === name) ?? {};
	const line = payLine(name, result);
	return {
		name,
		title: sideBet(name).title,
		bet,
		// The cards decide a side bet long before the round pays it.
		net: result ? bet * (line?.pays ?? -1) : null,
		label: line?.label,
		ev: now.preferences.odds && allows("deal") && !now.scene?.dealing ? worthOf(name) : "",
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
	topChip(findAll("i", node)[0], bet);
	set(node, { "data-spot": name, "data-box": box, "data-sign": net && Math.sign(net), "data-empty": bet ? null : "" });
}

/** @type {(node: HTMLElement, box: Box, hands: Lying[], at: number) => void} */
function drawBox(node, box, hands, at) {
	for (const [place, wager] of findAll(".wager", node).entries()) {
		const { bet = box.bet, net } = hands[place];
		stack(wager, bet, Math.max(net ?? 0, 0));
		set(wager, { "data-spot": "", "data-box": at });
	}
	const markers = now.game?.rules.side_bets.map((name) => sideMarker(box, name)) ?? [];
	if (box.insurance) markers.push({ title: "Insurance", ...box.insurance });
	const spots = keepChildren(findAll(".spots", node)[0], markers.length, blankMarker);
	for (const [place, spot] of spots.entries()) drawMarker(spot, markers[place], at);
}

/** Between rounds, each spot that the next deal has is a button. A split box's first wager stands for it. */
function drawChoice() {
	for (const node of findAll("#hands [data-spot]")) {
		const spot = spotOf(node);
		const open = mayBet() && !node.matches(".hand + .hand *") && spot.box < now.bets.length;
		const chosen = isSame(spot, now.spot);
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

watch(() => {
	const nodes = findAll("#hands .box");
	for (const [at, { box, hands }] of boxesOnFelt().entries()) drawBox(nodes[at], box, hands, at);
	drawChoice();
	find("#hands").classList.toggle("choosing", !now.scene?.hands.length && findAll("#hands [data-spot]").length > 1);
});
