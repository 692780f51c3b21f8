package org.plpexplorer.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Tally;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Model;
import org.plpexplorer.task.Progress;

/** Tests models on one side of a split, and notes the {@link Influence} of the items. It keeps only that side's rows. */
public final class Examiner {
    private final int[] rows;
    private final Examples examples;
    private final Items items;

    /** How a model did. */
    public record Grade(Tally tally, Influence influence) {}

    /** With {@link Items#NONE} it notes no influence, which is quicker. */
    public Examiner(Examples side, Items items) {
        this.rows = side.mentionedRows();
        this.examples = side.withoutOtherRows();
        this.items = items.count() == 0 ? items : items.select(rows);
    }

    /** The strict examples, over the rows that occur in them. */
    public Examples examples() {
        return examples;
    }

    public Grade of(Model model, Progress progress) {
        return model.asForest()
                .map(forest -> ofPrefixes(forest, new int[] {forest.members().size()}, progress)
                        .get(0))
                .orElseGet(() -> ofOwnTiers(model.tiers(examples.outcomes(), progress)));
    }

    /** Of a tier for each row of the whole table. */
    public Grade ofTiers(int[] tiers) {
        return ofOwnTiers(Arrays.stream(rows).map(row -> tiers[row]).toArray());
    }

    private Grade ofOwnTiers(int[] tiers) {
        return isPlain() ? plain(examples.tally(tiers)) : grade(RowTallies.byTiers(examples, tiers));
    }

    /** For each of some ascending sizes, the forest of that many first trees. */
    public List<Grade> ofPrefixes(Forest forest, int[] sizes, Progress progress) {
        return isPlain() || sizes.length == 0
                ? Accuracy.ofPrefixes(forest, sizes, examples, progress).stream()
                        .map(Examiner::plain)
                        .toList()
                : Accuracy.marksOfPrefixes(forest, sizes, examples, progress)
                        .map(this::grade)
                        .toList();
    }

    /**
     * Of something that judges pair by pair, on a list of the examples or a sample of them.
     *
     * @param lead above zero if it prefers the first row of the pair at a place, and below if the second
     */
    public Grade ofPairs(Pairs pairs, IntToDoubleFunction lead) {
        RowTallies marks = RowTallies.byPairs(examples.outcomes().size(), pairs, lead);
        RowTallies whole = pairs.size() < examples.strictPairs()
                ? marks.counted(Accuracy.scaled(marks.tally(), examples.strictCount()))
                : marks;
        return isPlain() ? plain(whole.tally()) : grade(whole);
    }

    private boolean isPlain() {
        return items.count() == 0;
    }

    private static Grade plain(Tally tally) {
        return new Grade(tally, Influence.UNKNOWN);
    }

    private Grade grade(RowTallies marks) {
        return new Grade(marks.tally(), Margin.influence(marks, items, examples.ratings()));
    }
}
