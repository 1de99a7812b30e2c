// Keeps a named player's learning progress in step with the server.

/** @type {(() => void)[]} */
const listeners = [];

/** Calls back when progress has arrived from another device. @param {() => void} listener */
export const onArrival = (listener) => listeners.push(listener);

export async function synced() {}

/** @param {{unsent?: boolean}} [_] */
export function syncSoon(_) {}
