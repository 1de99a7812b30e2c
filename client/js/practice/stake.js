// What is riding on a hand, where that is not one ordinary bet.

/** "doubled twice", "free bet" or "". @param {{doubles?: number, free?: boolean}} hand */
export const stakeOf = ({ doubles = 0, free }) =>
	free ? "free bet" : ["", "doubled", "doubled twice", "doubled three times"][doubles];
