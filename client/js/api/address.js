import { find } from "../dom.js";

const configured =
	new URLSearchParams(location.search).get("api") || find("meta[name=blackjack-api]", HTMLMetaElement).content || ".";
const url = URL.canParse(configured, location.href) ? new URL(configured, location.href) : null;

/** The API's root URL, ending in a slash. Empty if the configured address is not an http(s) URL. */
export const API = url?.protocol.startsWith("http") ? url.origin + url.pathname.replace(/\/?$/, "/") : "";
