import { request, requestWithRetry } from "./http.js";

/** @type {Routes} */
export const api = {
	health: () => request("GET", "health"),
	tables: () => request("GET", "tables"),
	rules: () => request("GET", "rules"),
	sideBets: () => request("GET", "side-bets"),
	cardStyles: () => request("GET", "cards"),

	create: (body, token) => request("POST", "games", { body, token }),
	games: (query) => request("GET", "games", { query }),
	game: (id) => request("GET", `games/${id}`),
	act: ({ id, version }, action, body) => request("POST", `games/${id}/${action}`, { body, version }),
	quit: ({ id, version }, token) => request("DELETE", `games/${id}`, { version, token }),

	odds: (id, query) => requestWithRetry("GET", `games/${id}/odds`, { query }),
	decisions: (id, query) => requestWithRetry("GET", `games/${id}/decisions`, { query }),
	count: (id, count) => request("GET", `games/${id}/count`, { query: { count } }),
	outlook: (id) => requestWithRetry("GET", `games/${id}/outlook`),
	analyseShoe: (body) => requestWithRetry("POST", "analysis/shoe", { body }),

	signIn: (body) => request("POST", "players", { body }),
	signOut: (token) => request("DELETE", "me/token", { token }),
	player: (name) => request("GET", `players/${encodeURIComponent(name)}`),
	me: () => request("GET", "me"),
	setPassword: (body) => request("PUT", "me/password", { body }),
};
