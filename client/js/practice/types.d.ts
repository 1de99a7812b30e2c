interface OnDemand {
	"practice/memory": typeof import("./memory.js");
}
