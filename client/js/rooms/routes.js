import { request } from "../api/http.js";

/** @typedef {Choice & Partial<Pick<Schemas["NewRoom"], "bots" | "turn_seconds" | "listed" | "tournament">>} NewRoom */

/** @type {(body: NewRoom) => Promise<Schemas["HostedRoom"]>} */
export const createRoom = (body) => request("POST", "rooms", { body });

/** @type {(id: string) => Promise<Room>} */
export const getRoom = (id) => request("GET", `rooms/${id}`);

/** @type {(query: {limit: number, before?: string | null}) => Promise<Schemas["RoomPage"]>} */
export const listRooms = (query) => request("GET", "rooms", { query });

/** @type {(id: string) => Promise<Schemas["Invitation"]>} */
export const getInvitation = (id) => request("GET", `rooms/${id}/invitation`, { query: { page: linkTo(id) } });

/** @type {(id: string, body: {host_key: string, bots?: number, turn_seconds?: number}) => Promise<Room>} */
export const changeRoom = (id, body) => request("PATCH", `rooms/${id}`, { body });

/** @type {(id: string, action: "start" | "skip" | "remove", body: {host_key: string, seat?: number}) => Promise<Room>} */
export const actAsHost = (id, action, body) => request("POST", `rooms/${id}/${action}`, { body });

/** Replaces the seat's bet, or with none takes it back. @type {(game: Game, bet?: Bet) => Promise<Game>} */
export const replaceBet = ({ id, version }, body) =>
	request(body ? "PUT" : "DELETE", `games/${id}/bet`, { body, version });

/** @type {() => Promise<Schemas["Reactions"]>} */
export const listReactions = () => request("GET", "reactions");

/** @type {(id: string, reaction: string) => Promise<Game>} */
export const sendReaction = (id, reaction) => request("POST", `games/${id}/react`, { body: { reaction } });

/** This page's URL for a room, or for the solo game if `id` is empty. It keeps the `api` parameter. @param {string} id */
export function linkTo(id) {
	const url = new URL(location.href);
	if (id) url.searchParams.set("room", id);
	else url.searchParams.delete("room");
	return url.href;
}
