import { api } from "../api/http.js";
import { write } from "../dom.js";
import { defineDialog } from "./dialog.js";

export const { open } = await defineDialog("about", {
	fill: async () => write("#version", `Version ${(await api.health()).version}`),
	follows: () => null,
	styles: ["dialogs/help"],
});
