// The Cards tab of the preferences.
import { API, api } from "../api/http.js";
import { find, make } from "../dom.js";
import { store } from "../store.js";
import { imageUrl } from "../table/hands.js";
import { capitalise } from "../text/play.js";

/** The first style is the default, stored as "". @type {(name: "face" | "back", styles: string[], codes: string[]) => void} */
function addChoices(name, styles, codes) {
	const choices = styles.map((style, at) => {
		const value = at ? style : "";
		const input = make("input", { type: "radio", name, value, checked: store.preferences[name] === value ? "" : null });
		const images = codes.map((code) =>
			make("img", { class: "card", alt: "", src: imageUrl(`${API}cards/${code}.svg`, value) }),
		);
		return make(
			"label",
			{},
			make("span", { class: "sample" }, make("span", { class: "cards" }, ...images)),
			input,
			capitalise(style),
		);
	});
	find(`#${name}s`).replaceChildren(...choices);
}

export async function fillCardStyles() {
	if (find("#faces").children.length) return;
	const { faces, backs } = await api.cardStyles();
	addChoices("face", faces, ["AS", "10D", "QC"]);
	addChoices("back", backs, ["back"]);
}
