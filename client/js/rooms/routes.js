import { request } from "../api/http.js";

/** @typedef {Choice & Partial<Pick<Schemas["NewRoom"], "bots" | "turn_seconds" | "listed">>} NewRoom */

/** @type {(body: NewRoom) => Promise<Room>} */
export const createRoom = (body) => request("POST", "rooms", { body });

/** @type {(id: string) => Promise<Room>} */
export const getRoom = (id) => request("GET", `rooms/${id}`);

/** @type {(query: {limit: number, before?: string | null}) => Promise<Schemas["RoomPage"]>} */
export const listRooms = (query) => request("GET", "rooms", { query });

/** This page's URL for a room, or for the solo game if `id` is empty. It keeps the `api` parameter. @param {string} id */
export function linkTo(id) {
	const url = new URL(location.href);
	if (id) url.searchParams.set("room", id);
	else url.searchParams.delete("room");
	return url.href;
}
