// The tables in their groups, for every list of them.
import { make } from "../dom.js";
import { store } from "../store.js";

/** Each group's title, with its tables. */
export const tableGroups = () => [...Map.groupBy(store.tables, ({ group }) => group)];

/** The contents of a `<select>` of tables. */
export const tableOptions = () =>
	tableGroups().map(([label, tables]) =>
		make("optgroup", { label }, ...tables.map(({ name, title }) => new Option(title, name))),
	);
