// The counting systems.
import { request } from "../api/http.js";
import { store } from "../store.js";

/** By whether the decks are Spanish. @type {Map<boolean, Counting>} */
const catalogues = new Map();

/**
 * The systems, and the number of index plays that the coach teaches. A system is balanced or not by the rules' deck.
 * @param {Partial<Rules>} [rules]
 */
export async function loadCounting(rules = (store.game ?? store.room ?? store.ended)?.rules) {
	const spanish = !!rules?.spanish_decks;
	const known = catalogues.get(spanish);
	if (known) return known;
	/** @type {Schemas["CountSystems"]} */
	const reply = await request("GET", "counts", { query: { spanish_decks: spanish || undefined } });
	const counting = { ...reply, counts: reply.counts.map((system) => ({ ...system, spanish })) };
	catalogues.set(spanish, counting);
	return counting;
}

/** @param {Partial<Rules>} [rules] by default, those of the player's table */
export const loadSystems = async (rules) => (await loadCounting(rules)).counts;

/** A key for stored ramps and scores. The same count means something else with Spanish decks. @param {CountSystem} system */
export const systemKey = ({ name, spanish }) => (spanish ? `${name} spanish` : name);

/** The system selected in the preferences. @param {CountSystem[]} all */
export const preferredSystem = (all) => all.find(({ name }) => name === store.preferences.system) ?? all[0];

/** The name of the count that this system bets and plays by. @param {CountSystem} system */
export const countName = ({ balanced }) => (balanced ? "true count" : "running count");

/** Warns of a system that Spanish decks leave without a true count. @param {CountSystem} system */
export const deckNote = ({ title, spanish, balanced }) =>
	spanish && !balanced ? `With no 10s, ${title} is unbalanced, so it goes by the running count.` : "";

/** The ranks that share each tag, the highest tag first. @param {CountSystem} system */
export const tagGroups = ({ tags }) =>
	[...new Set(Object.values(tags))]
		.sort((one, other) => other - one)
		.map((tag) => ({ tag, ranks: Object.keys(tags).filter((rank) => tags[rank] === tag) }));
