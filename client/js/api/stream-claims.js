// Decides who may hold a stream. A browser allows six connections per host across all tabs and frames, and moves need
// some. So only the latest to claim one get it, and the others poll.
import { isFramed } from "../dom.js";
import { API } from "./http.js";

/** A player looks at one tab, but a page may show several tables. */
const MAX_STREAMS = isFramed ? 3 : 1;

const others = new BroadcastChannel(`blackjack stream claims ${API}`);
const [id] = crypto.getRandomValues(new Uint32Array(1));
/** When each other tab or frame made its claim. @type {Map<number, number>} */
const otherClaims = new Map();
/** Zero if there is no claim. */
let claimedAt = 0;
let onLost = () => {};

export const mayStream = () =>
	claimedAt > 0 && [...otherClaims.values()].filter((at) => at >= claimedAt).length < MAX_STREAMS;

/** @param {number} at */
function setClaim(at) {
	claimedAt = at;
	others.postMessage({ id, at });
}

/** @param {() => void} lost called when later claims take the stream */
export function claimStream(lost) {
	onLost = lost;
	setClaim(Date.now());
}

others.addEventListener("message", ({ data }) => {
	const couldStream = mayStream();
	otherClaims.set(data.id, data.at);
	if (couldStream && !mayStream()) onLost();
});

addEventListener("pagehide", () => setClaim(0));
