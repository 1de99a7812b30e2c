// The page around the frame. The server lets only allowed origins be that page.

/** The element's attributes when it made this frame. */
export const attributes = new URLSearchParams(location.hash.slice(1));

const PAGE_ORIGIN = attributes.get("origin") ?? "";

/** Names this table among all those in the tab. */
export const TABLE_KEY = `${PAGE_ORIGIN} ${window.name}`;

/** @param {FrameMessage} message */
export function tellPage(message) {
	if (URL.canParse(PAGE_ORIGIN)) parent.postMessage(message, PAGE_ORIGIN);
}

/** @param {(message: PageMessage) => void} handle */
export function listenToPage(handle) {
	addEventListener(
		"message",
		({ source, origin, data }) => source === parent && origin === PAGE_ORIGIN && handle(data),
	);
}
