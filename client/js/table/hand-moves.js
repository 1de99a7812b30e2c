// The allowed moves, in a row under the hand in play.
import { find, findAll } from "../dom.js";
import { allows, store, subscribe } from "../store.js";
import { buttonGroup } from "../window/buttons.js";
import { layOut } from "./layout.js";

/** After the buttons move, they ignore clicks for this long: such a click was aimed at what was there before. */
const SETTLE_MS = 450;

const track = find("#hand-moves");
const row = track.appendChild(buttonGroup({ class: "moves" }, "hit stay double split surrender"));
const buttons = findAll("button", row);
let placedFor = "";

/** Centres Hit and Stay under the hand. They then keep their place while it grows. */
function place() {
	const { game, scene } = store;
	if (scene?.dealing) return;
	const key = [game?.round, game?.phase, game?.active_hand, game?.hands.length, innerWidth, innerHeight].join();
	const [cards] = findAll("#hands [aria-current] .cards");
	if (!cards || key === placedFor) return;
	placedFor = key;
	layOut();
	const { x, width } = cards.getBoundingClientRect();
	const left = x + width / 2 - track.getBoundingClientRect().x - buttons[1].offsetLeft;
	row.style.left = `${Math.max(Math.min(left, track.offsetWidth - row.offsetWidth), 0)}px`;
	row.animate({ opacity: [0.3, 1], pointerEvents: ["none", "none"] }, SETTLE_MS);
}

subscribe(() => {
	const { game, scene } = store;
	const inPlay = game?.phase === "playing" && scene?.active_hand === game.active_hand;
	for (const button of buttons) button.classList.toggle("absent", !inPlay || !allows(button.dataset.command ?? ""));
	requestAnimationFrame(place);
});

addEventListener("resize", place);
