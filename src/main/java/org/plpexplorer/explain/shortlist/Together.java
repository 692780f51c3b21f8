package org.plpexplorer.explain.shortlist;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Namesakes;
import org.plpexplorer.data.Party;
import org.plpexplorer.data.Screening;
import org.plpexplorer.data.Wishes;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** The rankings of several people side by side, with what they all like and where they differ. */
public record Together(List<View> views, List<Common> common, List<Disagreement> disagreements) {
    /** How many rows of each ranking are shown, and count as liked. */
    public static final int TOP = 10;

    private static final int MOST_COMMON = 5;
    private static final int MOST_FOR_TWO = 3;
    private static final int MOST_DISAGREEMENTS = 9;
    private static final int NO_PLACE = -1;

    /**
     * One person's ranking, by their own model and must-haves.
     *
     * @param ranks by row, as in the list, or {@link #NO_PLACE} if a must-have keeps it out
     * @param places by row, how far from the top it is. Rows that tie are in the middle of their tier, so that a large
     *     tie at the bottom does not pass for liked. The best tier is at 0 whatever its size.
     */
    public record View(String person, Dataset dataset, Shortlist list, int[] ranks, int[] places) {

        static View of(Dataset own, Model model, Progress progress) {
            Dataset dataset = own.readAs(model.domain());
            Shortlist list = Shortlist.of(model, dataset, progress);
            int[] places = new int[dataset.outcomes().size()];
            Arrays.fill(places, NO_PLACE);
            int[] ranks = places.clone();
            Ranking ranking = list.ranking();
            for (int start = 0, end; start < list.size(); start = end) {
                end = ranking.nextTier(start);
                for (int place = start; place < end; place++) {
                    ranks[ranking.rows()[place]] = ranking.ranks()[place];
                    places[ranking.rows()[place]] = start == 0 ? 0 : (start + end) / 2;
                }
            }
            return new View(own.party().current().person(), dataset, list, ranks, places);
        }

        /** Whether the person prefers anything yet. */
        public boolean hasPreferences() {
            return list.model().size() > 0;
        }

        public int[] top() {
            return list.ranking().first(TOP).rows();
        }

        /** Such as "2nd", "out", or "last" for a tie at the bottom, whose rank could be a low number. */
        public String placeOf(int row) {
            if (ranks[row] == NO_PLACE) {
                return "out";
            }
            Ranking ranking = list.ranking();
            boolean tiedLast = ranks[row] > 1 && ranks[row] == ranking.tiers() && ranking.tierSize(list.size() - 1) > 1;
            return tiedLast ? "last" : Words.ordinal(ranks[row]);
        }

        /** Such as "2nd: Honda Civic". */
        public String title(int row) {
            return placeOf(row) + ": " + Namesakes.nameOf(dataset, row);
        }

        private boolean prefers(int row, int other) {
            return places[row] != NO_PLACE && (places[other] == NO_PLACE || places[row] < places[other]);
        }

        private String why(int row, int other, Progress progress) {
            NamedOutcome better = NamedOutcome.of(dataset, row);
            NamedOutcome worse = NamedOutcome.of(dataset, other);
            return Screening.objection(dataset, worse).orElseGet(() -> list.why(better, worse, progress));
        }
    }

    /**
     * A row that meets everybody's must-haves.
     *
     * @param liked whether everybody has it near the top
     * @param places such as "2nd for Ann, 4th for Ben"
     */
    public record Common(int row, String name, boolean liked, String places) {}

    /** Two rows that two people put in opposite orders, with the reason of each. */
    public record Disagreement(Side one, Side other) {}

    /** The row that a person prefers, and why. */
    public record Side(String person, String prefers, String reason) {

        public String words() {
            return "For " + person + ": " + reason;
        }
    }

    /** Whoever has no model yet is taken to like all rows equally that meet their must-haves. */
    public static Together of(Dataset dataset, Function<Wishes, Optional<Model>> models, Progress progress) {
        Party party = dataset.party();
        List<View> views = IntStream.range(0, party.members().size())
                .mapToObj(member -> View.of(
                        dataset.withParty(party.turnTo(member)),
                        models.apply(party.members().get(member)).orElse(new Tree(dataset.domain(), Node.LEAF)),
                        progress))
                .toList();
        List<Disagreement> disagreements = new ArrayList<>();
        for (int one = 0; one < views.size(); one++) {
            for (int other = one + 1; other < views.size() && disagreements.size() < MOST_DISAGREEMENTS; other++) {
                disagreements.addAll(between(views.get(one), views.get(other), progress));
            }
        }
        return new Together(views, common(dataset, views), disagreements);
    }

    /** The rows whose worst place is best. If nothing is liked by all, those that come nearest to it. */
    private static List<Common> common(Dataset dataset, List<View> views) {
        int size = dataset.outcomes().size();
        int[] worst = new int[size];
        int[] total = new int[size];
        for (View view : views) {
            Arrays.setAll(worst, row -> Math.max(worst[row], view.places[row] == NO_PLACE ? size : view.places[row]));
            Arrays.setAll(total, row -> total[row] + view.places[row]);
        }
        int near = Math.min(TOP, (size + 1) / 2);
        int bound = Arrays.stream(worst).sorted().limit(MOST_COMMON).max().orElse(0);
        List<Common> best = IntStream.range(0, size)
                .filter(row -> worst[row] <= bound && worst[row] < size)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(row -> worst[row]).thenComparingInt(row -> total[row]))
                .limit(MOST_COMMON)
                .map(row -> new Common(
                        row,
                        Namesakes.nameOf(dataset, row),
                        worst[row] < near,
                        views.stream()
                                .map(view -> view.placeOf(row) + " for " + view.person())
                                .collect(joining(", "))))
                .toList();
        return best.stream().anyMatch(Common::liked)
                ? best.stream().filter(Common::liked).toList()
                : best;
    }

    /** Pairs of top rows that two people put in opposite orders, the best rows first. No row is in two pairs. */
    private static List<Disagreement> between(View one, View other, Progress progress) {
        List<Disagreement> found = new ArrayList<>();
        Set<Integer> taken = new HashSet<>();
        for (int mine : one.hasPreferences() && other.hasPreferences() ? one.top() : new int[0]) {
            Arrays.stream(other.top())
                    .filter(theirs -> found.size() < MOST_FOR_TWO && !taken.contains(mine) && !taken.contains(theirs))
                    .filter(theirs -> one.prefers(mine, theirs) && other.prefers(theirs, mine))
                    .findFirst()
                    .ifPresent(theirs -> {
                        taken.addAll(List.of(mine, theirs));
                        found.add(new Disagreement(
                                side(one, mine, theirs, progress), side(other, theirs, mine, progress)));
                    });
        }
        return found;
    }

    private static Side side(View view, int row, int other, Progress progress) {
        return new Side(view.person(), Namesakes.nameOf(view.dataset(), row), view.why(row, other, progress));
    }

    /** What the {@link #common} rows are. */
    public String commonHeading() {
        return common.isEmpty()
                ? "No row meets everybody's must-haves"
                : common.get(0).liked()
                        ? "What everybody likes"
                        : "Nothing is near the top for everybody. These come closest";
    }

    /** Says who has not answered yet; empty if all have. */
    public String missing() {
        List<String> silent = views.stream()
                .filter(view -> !view.hasPreferences())
                .map(View::person)
                .toList();
        return silent.isEmpty()
                ? ""
                : "No preferences yet from " + Words.list(silent) + ", so only their must-haves count.";
    }
}
