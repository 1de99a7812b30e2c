// This client knows no rules: it draws the state, and offers the moves in allowed_actions.
const query = new URLSearchParams(location.search);
const api = (query.get("api") ?? "http://127.0.0.1:8000").replace(/\/$/, "");
const [table, status, moves] = ["main", "p", "nav"].map((tag) => document.querySelector(tag));
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

async function send(path, options) {
	for (const button of moves.children) button.disabled = true;
	try {
		const reply = await fetch(api + path, options);
		if (reply.status === 304) return await send(path, options);
		const body = await reply.json();
		if (reply.ok) draw(body);
		else if (body.code === "version_mismatch") await send(path.replace(/\/\w+$/, ""));
		else status.textContent = body.detail;
	} catch {
		status.textContent = `No answer from ${api}.`;
	}
	for (const button of moves.children) button.disabled = false;
}

function seat(name, { cards, total, outcome }) {
	const images = cards.map(({ image, code }) =>
		make("img", { src: new URL(image, api), alt: code ?? "hidden", width: 90 }),
	);
	return [make("h2", { textContent: `${name}: ${total} ${outcome ?? ""}` }), ...images];
}

function draw(game) {
	const name = (index) => (index === game.active_hand ? "To play" : "You");
	table.replaceChildren(...seat("Dealer", game.dealer), ...game.hands.flatMap((hand, i) => seat(name(i), hand)));
	status.textContent = `Balance: ${game.balance}`;
	const act = (action) =>
		send(`/games/${game.id}/${action}`, { method: "POST", headers: { "If-Match": game.version } });
	const button = (action) => make("button", { textContent: action, onclick: () => act(action) });
	moves.replaceChildren(...game.allowed_actions.map(button));
	if (game.phase === "waiting") send(`/games/${game.id}?wait=60`, { headers: { "If-None-Match": game.version } });
}

const place = query.has("room") ? { room: query.get("room") } : { table: query.get("table") ?? "vegas-strip" };
await send("/games", { method: "POST", body: JSON.stringify(place) });
