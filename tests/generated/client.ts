// A client as a developer would write it on openapi-typescript and openapi-fetch. It must compile, and it must play.
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

function describe(event: components["schemas"]["Event"]): string {
	switch (event.type) {
		case "card":
			return `${event.to}:${event.card.code}`;
		case "reveal":
			return `reveal:${event.card.code}`;
		case "split":
		case "result":
			return `${event.type}:${event.hand.toFixed()}`;
		default:
			return event.type;
	}
}

export async function play(baseUrl: string) {
	const api = createClient<paths>({ baseUrl });
	const classic = await api.POST("/games", { body: {} });
	const created = await api.POST("/games", { body: { cards: "10S 10H KS 9S", rules: { betting: true } } });
	if (created.error) throw new Error(created.error.detail);
	const params = { path: { id: created.data.id } };
	const refused = await api.POST("/games/{id}/hit", { params });
	const dealt = await api.POST("/games/{id}/deal", { params, body: { bet: 10 } });
	const odds = await api.GET("/games/{id}/odds", { params });
	const analysis = await api.POST("/analysis/hand", { body: { hand: dealt.data?.hands[0].cards ?? [], upcard: 10 } });
	const stayed = await api.POST("/games/{id}/stay", { params });
	const scores = await api.GET("/players");
	const csv = await api.GET("/players", { params: { query: { format: "csv" } }, parseAs: "text" });
	return {
		table: classic.data?.table,
		errorCode: refused.error?.code,
		best: [odds.data?.best, analysis.data?.best],
		events: stayed.data?.events.map(describe),
		balance: stayed.data?.balance,
		totalType: typeof scores.data?.total,
		csvHeader: csv.data?.split(",")[0],
	};
}
