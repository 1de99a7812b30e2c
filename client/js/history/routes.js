import { inquire } from "../api/http.js";

/** @param {Scope} scope */
const home = ({ game }) => (game ? `games/${game}` : "me");

/** @type {(scope: Scope, page: {limit: number, before?: string | null}) => Promise<Schemas["RoundPage"]>} */
export const listRounds = (scope, page) =>
	inquire("GET", `${home(scope)}/rounds`, { query: { ...scope.query, ...page } });

/** @type {(scope: Scope) => Promise<Blob>} */
export const getRoundsFile = (scope) =>
	inquire("GET", `${home(scope)}/rounds`, { query: { ...scope.query, format: "csv" } });

/** @type {(scope: Scope) => Promise<Review>} */
export const getReview = (scope) => inquire("GET", `${home(scope)}/review`, { query: scope.query });

/** @type {(scope: Scope, round: Round) => Promise<Schemas["RoundReview"]>} */
export function getRoundReview(scope, { game, round }) {
	const { standard, count } = scope.query;
	const path = scope.game ? `games/${game}/rounds/${round}` : `me/rounds/${game}/${round}`;
	return inquire("GET", `${path}/review`, { query: { standard, count } });
}

/** Without `days`, all of it. @type {(query: Grading & {days?: number}) => Promise<Progress>} */
export const getProgress = (query) => inquire("GET", "me/progress", { query });
