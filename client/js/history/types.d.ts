interface OnDemand {
	"learn/plot": typeof import("../learn/plot.js");
	"learn/rounds": typeof import("../learn/rounds.js");
}
