import { inquire, request } from "./http.js";

/** A game's path, or without one the player's. @param {string} [id] */
const home = (id) => (id ? `games/${id}` : "me");

/** @type {Routes} */
export const api = {
	health: () => request("GET", "health"),
	tables: () => request("GET", "tables"),
	rules: () => request("GET", "rules"),
	sideBets: () => request("GET", "side-bets"),
	cardStyles: () => request("GET", "cards"),

	create: (body) => request("POST", "games", { body }),
	games: (query) => request("GET", "games", { query }),
	game: (id) => request("GET", home(id)),
	act: ({ id, version }, action, body) => request("POST", `${home(id)}/${action}`, { body, version }),
	quit: ({ id, version }, token) => request("DELETE", home(id), { version, token }),

	odds: (id, query) => inquire("GET", `${home(id)}/odds`, { query }),
	decisions: (id, query) => inquire("GET", `${home(id)}/decisions`, { query }),
	outlook: (id) => inquire("GET", `${home(id)}/outlook`),
	analyseShoe: (body) => inquire("POST", "analysis/shoe", { body }),

	signIn: (body) => request("POST", "players", { body }),
	signOut: (token) => request("DELETE", "me/token", { token }),
	player: (name) => request("GET", `players/${encodeURIComponent(name)}`),
	me: () => request("GET", "me"),
	setPassword: (body) => request("PUT", "me/password", { body }),

	review: (id) => inquire("GET", `${home(id)}/review`),
	count: (id, count) => request("GET", `${home(id)}/count`, { query: { count } }),
};
