package org.plpexplorer.experiment;

import java.util.ArrayList;
import java.util.List;
import org.plpexplorer.figure.Figure;

/**
 * The look of each learner in figures. Its colour depends on nothing but its kind, so it is the same in every figure.
 * A bagged forest has the colour of its trees.
 */
final class Looks {
    /** In the order of the colours, of which the first are the easiest to tell apart. */
    private static final List<String> KINDS = List.of(
            "compact",
            "greedy-uiup",
            "greedy-cicp",
            "exact-uiup",
            "additive",
            "decision-tree",
            "boosted",
            "exact-cicp",
            "greedy-uicp",
            "greedy-ciup",
            "greedy-ciup-dfs",
            "exact-uicp",
            "exact-ciup");

    private Looks() {}

    static int of(Contender contender) {
        String name = contender.key().replaceFirst(":.*", "");
        String kind = name.replaceFirst("^bagged-", "");
        return KINDS.indexOf(kind) + (kind.equals(name) ? 0 : Figure.COLOURS);
    }

    /** Learners of one kind with other options get other marks and dashes. */
    static List<Integer> of(List<Contender> contenders) {
        List<Integer> looks = new ArrayList<>();
        for (Contender contender : contenders) {
            int look = of(contender);
            while (looks.contains(look)) {
                look += 2 * Figure.COLOURS;
            }
            looks.add(look);
        }
        return looks;
    }
}
