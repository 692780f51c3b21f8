package org.plpexplorer.explain.people;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Tasks;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;

/**
 * One choice of one person, set against the alternative that their tree likes best among the others.
 *
 * @param others how many were not chosen
 * @param verdict the tree's, of the chosen one against the rival
 */
public record OwnChoice(NamedOutcome chosen, NamedOutcome rival, int others, Verdict verdict) {

    /** The tasks, or else the pairs, of a dataset that holds one person's answers. */
    public static List<OwnChoice> of(Tree tree, Dataset own) {
        Tasks tasks = own.given().tasks();
        List<OwnChoice> choices = new ArrayList<>();
        for (int task = 0; task < tasks.size(); task++) {
            int chosen = tasks.chosen(task);
            choices.add(of(
                    tree,
                    own,
                    chosen,
                    Arrays.stream(tasks.rowsOf(task))
                            .filter(row -> row != chosen)
                            .toArray()));
        }
        if (tasks.isEmpty()) {
            OwnEvidence.few(own.given())
                    .forEachStrict((better, worse, weight) -> choices.add(of(tree, own, better, worse)));
        }
        return choices;
    }

    private static OwnChoice of(Tree tree, Dataset data, int chosen, int... others) {
        Outcomes rows = data.outcomes();
        int rival = Arrays.stream(others)
                .reduce((best, next) -> tree.verdict(rows.get(next), rows.get(best)) == Verdict.BETTER ? next : best)
                .orElseThrow();
        return new OwnChoice(
                named(data, chosen),
                named(data, rival),
                others.length,
                tree.verdict(rows.get(chosen), rows.get(rival)));
    }

    /** The number of a row means nothing in a study, so an alternative without a name goes by its values. */
    private static NamedOutcome named(Dataset data, int row) {
        NamedOutcome own = NamedOutcome.of(data, row);
        return data.hasNames()
                ? own
                : new NamedOutcome(
                        describe(data.domain(), own.cells()), own.outcome(), "", own.cells(), NamedOutcome.NO_ROW);
    }

    /** An alternative in few words, such as "Nabisco, Price $1.09, On display". Blanks and "no" are left out. */
    public static String describe(Domain domain, List<String> cells) {
        String words = IntStream.range(0, cells.size())
                .mapToObj(attribute -> describe(domain.get(attribute), cells.get(attribute)))
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
        return words.isEmpty() ? "No features" : words;
    }

    private static String describe(Attribute attribute, String cell) {
        boolean flag = attribute.isNumeric() ? attribute.numbers().cuts().equals(List.of(1.0)) : attribute.size() <= 3;
        if (cell.equals(Attribute.EMPTY) || (flag && cell.matches("(?i)0|no|false"))) {
            return "";
        }
        if (flag && cell.matches("(?i)1|yes|true")) {
            return attribute.name();
        }
        return attribute.isNumeric() || attribute.size() <= 2 ? attribute.name() + " " + cell : cell;
    }
}
