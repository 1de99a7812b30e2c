/** What `<blackjack-table>` sends to its frame. */
type PageMessage = { type: "look"; query: string } | { type: "act"; name: string };

/** What the frame sends back. `made` or `refused` answers an `act`, and the last three become the element's events. */
type FrameMessage =
	| { type: "ready" }
	| { type: "made"; detail: Game }
	| { type: "refused"; detail: string }
	| { type: "state" | "round"; detail: Game | Room }
	| { type: "error"; detail: string };
