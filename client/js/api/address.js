import { find } from "../dom.js";

const given =
	new URLSearchParams(location.search).get("api") || find("meta[name=blackjack-api]", HTMLMetaElement).content || ".";
const url = URL.canParse(given, location.href) ? new URL(given, location.href) : null;

/** The API's root, ending in a slash. It is empty if what was given is no web address. */
export const API = url?.protocol.startsWith("http") ? url.origin + url.pathname.replace(/\/?$/, "/") : "";
