package org.plpexplorer.figure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A critical-difference diagram, after Demšar: average ranks, of which those that no test tells apart are joined.
 *
 * @param entries the best first
 * @param critical the least difference of ranks that is significant
 * @param differ whether the ranks differ at all; if not, no two are told apart
 */
public record RankFigure(String title, String caption, List<Placed> entries, double critical, boolean differ) {
    /** A learner at its average rank, with a look as of a {@link Figure.Series}. */
    public record Placed(String name, int look, double rank) {}

    /** The entries from one place to another, both included. */
    public record Clique(int first, int last) {}

    public RankFigure {
        entries = entries.stream()
                .sorted(Comparator.comparingDouble(Placed::rank))
                .toList();
    }

    /** The longest runs of two or more entries that are not told apart. */
    public List<Clique> cliques() {
        List<Clique> cliques = new ArrayList<>();
        int reached = 0;
        for (int first = 0; first < entries.size(); first++) {
            int last = first;
            while (last + 1 < entries.size()
                    && (!differ || entries.get(last + 1).rank - entries.get(first).rank < critical)) {
                last++;
            }
            if (last > Math.max(first, reached)) {
                cliques.add(new Clique(first, last));
                reached = last;
            }
        }
        return cliques;
    }
}
