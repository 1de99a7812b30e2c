import { api } from "../api/routes.js";
import { write } from "../dom.js";
import { loadModule } from "../load.js";

const { defineDialog } = await loadModule("dialogs/dialog");

export const { open } = await defineDialog("about", {
	fill: async () => write("#version", `Version ${(await api.health()).version}`),
	follows: () => null,
	styles: ["help"],
});
