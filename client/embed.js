// The <blackjack-table> element: a frame that holds the client, and the messages to and from it.
// It imports nothing, because it is the only file that the server gives to every origin.

// A page's own script may have declared another `origin`.
const { origin } = window;
const FRAME_URL = new URL("embed", import.meta.url);
/** A change to one of these opens another game. */
const GAME_ATTRIBUTES = ["table", "rules", "bankroll", "seed", "cards", "game", "room"];
const LOOK_ATTRIBUTES = ["odds", "felt"];
/** A frame's `load` fires even if it was refused or failed, so only its silence shows that. */
const READY_TIMEOUT = 1500;
const RETRY_DELAY = 5000;

const styles = new CSSStyleSheet();
styles.replaceSync(`
	:host { display: block; width: 100%; width: stretch; height: min(36rem, 100svh); overflow: hidden; background: #11171a; color: #f3f0e7 }
	:host([hidden]) { display: none }
	iframe { width: 100%; height: 100%; border: 0; vertical-align: top }
	p:not(:empty) { margin: 0; padding: 1.5em; font: 1rem/1.4 system-ui; overflow-wrap: anywhere }
	p:not(:empty) + iframe { visibility: hidden }
	p:empty { margin: 0 }
`);

/** Whether this page may read that address on the server. @param {string} path */
const isReadable = (path) =>
	fetch(new URL(path, FRAME_URL), { cache: "no-store" }).then(
		({ ok }) => ok,
		() => false,
	);

/** Whether this page's Content Security Policy has blocked a frame of the server. */
let isFrameBlocked = false;
addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, disposition }) => {
	isFrameBlocked ||=
		disposition === "enforce" && effectiveDirective === "frame-src" && blockedURI.startsWith(FRAME_URL.origin);
});

/** Why a frame stayed silent. */
async function diagnose() {
	if (isFrameBlocked) return `This page’s Content Security Policy must allow ${FRAME_URL.origin} in frame-src.`;
	const server = `The Blackjack server at ${new URL(".", FRAME_URL)}`;
	if (origin === "null") return "A table needs a page with an origin. Open this page from a web server, not as a file.";
	if (!(await isReadable("embed.js"))) return `${server} cannot be reached. Trying again…`;
	if (!(await isReadable("tables"))) return `${server} refuses this page. Start it with --allow-origin ${origin}`;
	return "The table did not load. The server must allow every page around it.";
}

let tablesMade = 0;
/** @type {Set<BlackjackTable>} */
const tablesInPage = new Set();

class BlackjackTable extends HTMLElement {
	static observedAttributes = [...GAME_ATTRIBUTES, ...LOOK_ATTRIBUTES];

	#number = ++tablesMade;
	#root = this.attachShadow({ mode: "open" });
	#notice = Object.assign(document.createElement("p"), { role: "alert" });
	#frame = document.createElement("iframe");
	/** The game attributes that the frame was made for. @type {string | null} */
	#game = null;
	#isReady = false;
	/** The times that the frame has loaded, minus the times that it has said `ready`. Either may come first. */
	#silentLoads = 0;
	#timer = 0;
	/** The calls of `act` that are not finished. Only the first has been sent. @type {({name: string} & PromiseWithResolvers<Game>)[]} */
	#moves = [];
	/** @type {Game | Room | null} */
	#state = null;

	constructor() {
		super();
		this.#root.adoptedStyleSheets = [styles];
		this.#root.append(this.#notice);
	}

	/** The detail of the last `state` event. */
	get state() {
		return this.#state;
	}

	/** Makes a move when the table is ready for it, and resolves with the new state. @param {string} name */
	act(name) {
		const move = { name: String(name), ...Promise.withResolvers() };
		if (this.#moves.push(move) === 1) this.#sendMove();
		return move.promise;
	}

	connectedCallback() {
		tablesInPage.add(this);
		addEventListener("message", this.#receive);
		this.#showGame();
	}

	disconnectedCallback() {
		tablesInPage.delete(this);
		removeEventListener("message", this.#receive);
		this.#disconnect("The table was removed from the page.");
	}

	/** @param {string} name */
	attributeChangedCallback(name) {
		if (!LOOK_ATTRIBUTES.includes(name)) this.#showGame();
		else if (this.#isReady) this.#sendLook();
	}

	/** The attributes that are set, as a query. @param {string[]} names */
	#query(names) {
		const present = names.filter((name) => this.hasAttribute(name));
		return new URLSearchParams(present.map((name) => [name, this.getAttribute(name) ?? ""])).toString();
	}

	#showGame() {
		const game = this.#query(GAME_ATTRIBUTES);
		if (!this.isConnected || game === this.#game) return;
		if (this.#game !== null) this.#disconnect("The table has changed to another game.");
		this.#game = game;
		this.#state = null;
		this.#load(this.#storageName());
	}

	/** The name under which the frame keeps its game. */
	#storageName() {
		// Chosen cards are meant to be seen from the start.
		if (this.getAttribute("seed") || this.getAttribute("cards"))
			return crypto.getRandomValues(new Uint32Array(2)).join();
		const [byId, byOrder] = [this.id, this.#number].map((key) => JSON.stringify([location.pathname, key, this.#game]));
		// An id may be repeated by a clone, or in another shadow root.
		const isTaken = [...tablesInPage].some((other) => other !== this && other.#frame.name === byId);
		return this.id && !isTaken ? byId : byOrder;
	}

	/** Replaces the frame, since navigating it would add to the page's history. @param {string} name */
	#load(name) {
		// A fragment is not sent to the server, so no proxy logs a game's id.
		const src = `${FRAME_URL}#${new URLSearchParams({ origin })}&${this.#query(BlackjackTable.observedAttributes)}`;
		this.#frame.remove();
		this.#frame = Object.assign(document.createElement("iframe"), { src, name, title: "Blackjack table" });
		this.#silentLoads = 0;
		this.#frame.addEventListener("load", () => {
			this.#silentLoads++;
			this.#stopTimer();
			this.#timer = setTimeout(() => this.#silentLoads > 0 && this.#explainSilence(), READY_TIMEOUT);
		});
		this.#root.append(this.#frame);
	}

	async #explainSilence() {
		const timer = this.#timer;
		const reason = await diagnose();
		if (timer !== this.#timer) return;
		this.#disconnect(reason);
		this.#timer = setTimeout(() => this.#load(this.#frame.name), RETRY_DELAY);
		if (reason === this.#notice.textContent) return;
		this.#notice.textContent = reason;
		this.#fire("error", reason);
	}

	#stopTimer() {
		clearTimeout(this.#timer);
		this.#timer = 0;
	}

	/** @param {string} reason */
	#disconnect(reason) {
		this.#stopTimer();
		this.#isReady = false;
		for (const { reject } of this.#moves.splice(0)) reject(new Error(reason));
	}

	/** @param {PageMessage} message */
	#send(message) {
		this.#frame.contentWindow?.postMessage(message, FRAME_URL.origin);
	}

	#sendLook() {
		this.#send({ type: "look", query: this.#query(LOOK_ATTRIBUTES) });
	}

	#sendMove() {
		if (this.#isReady && this.#moves.length) this.#send({ type: "act", name: this.#moves[0].name });
	}

	/** An `error` that bubbled would be taken for an error in the page's own script. @param {string} type @param {unknown} detail */
	#fire(type, detail) {
		this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error", composed: true }));
	}

	/** @param {MessageEvent<FrameMessage>} event */
	#receive = ({ source, origin, data }) => {
		if (source !== this.#frame.contentWindow || origin !== FRAME_URL.origin) return;
		if (data.type === "ready") {
			if (this.#isReady) this.#disconnect("The table was reloaded.");
			this.#silentLoads--;
			this.#stopTimer();
			this.#isReady = true;
			this.#notice.textContent = "";
			this.#sendLook();
			this.#sendMove();
		} else if (data.type === "made" || data.type === "refused") {
			const move = this.#moves.shift();
			if (data.type === "made") move?.resolve(data.detail);
			else move?.reject(new Error(data.detail));
			this.#sendMove();
		} else {
			if (data.type === "state") this.#state = data.detail;
			this.#fire(data.type, data.detail);
		}
	};
}

if (!customElements.get("blackjack-table")) customElements.define("blackjack-table", BlackjackTable);
