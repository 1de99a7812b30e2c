import { requestWithRetry } from "../api/http.js";

/** @param {Scope} scope */
const basePath = ({ game }) => (game ? `games/${game}` : "me");

/** @type {(scope: Scope, page: {limit: number, before?: string | null}) => Promise<Schemas["RoundPage"]>} */
export const listRounds = (scope, page) =>
	requestWithRetry("GET", `${basePath(scope)}/rounds`, { query: { ...scope.query, ...page } });

/** @type {(scope: Scope) => Promise<Blob>} */
export const getRoundsFile = (scope) =>
	requestWithRetry("GET", `${basePath(scope)}/rounds`, { query: { ...scope.query, format: "csv" } });

/** @type {(scope: Scope) => Promise<Review>} */
export const getReview = (scope) => requestWithRetry("GET", `${basePath(scope)}/review`, { query: scope.query });

/** @type {(scope: Scope, round: Round) => Promise<{decisions: Decision[]}>} */
export function getRoundReview(scope, { game, round }) {
	const { standard, count } = scope.query;
	const path = scope.game ? `games/${game}/rounds/${round}` : `me/rounds/${game}/${round}`;
	return requestWithRetry("GET", `${path}/review`, { query: { standard, count } });
}

/** Without `days`, returns all history. @type {(query: Grading & {days?: number}) => Promise<Progress>} */
export const getProgress = (query) => requestWithRetry("GET", "me/progress", { query });
