import { find } from "../dom.js";
import { recall, remember } from "../storage.js";

const given =
	new URLSearchParams(location.search).get("api") || find("meta[name=blackjack-api]", HTMLMetaElement).content || ".";
const url = URL.canParse(given, location.href) ? new URL(given, location.href) : null;

/** The API's root, ending in a slash. It is empty if what was given is no web address. */
export const API = url?.protocol.startsWith("http") ? url.origin + url.pathname.replace(/\/?$/, "/") : "";

const NEWCOMER = { game: "", token: "", name: "", choice: /** @type {Choice} */ ({}) };

/** What is remembered of a server, under its own address: no link can send its token to another. */
export const seat = () => recall(API, NEWCOMER);

/** @param {Partial<typeof NEWCOMER>} changes */
export const keep = (changes) => remember(API, changes);
