package org.plpexplorer.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Question;

/** Which rows meet the must-haves, and what keeps the others out. */
public final class Screening {
    private final List<Requirement> requirements;
    private final List<BitSet> failing = new ArrayList<>();
    private final BitSet out = new BitSet();
    private final BitSet outTwice = new BitSet();

    private Screening(List<MustHave> mustHaves, int rows, Function<String, Optional<ColumnCells>> columns) {
        requirements = mustHaves.stream()
                .flatMap(one -> columns.apply(one.column()).map(cells -> new Requirement(one, cells)).stream())
                .toList();
        for (Requirement requirement : requirements) {
            BitSet fails = new BitSet();
            IntStream.range(0, rows).filter(row -> !requirement.isMetBy(row)).forEach(fails::set);
            fails.stream().filter(out::get).forEach(outTwice::set);
            out.or(fails);
            failing.add(fails);
        }
    }

    public static Screening of(Dataset dataset) {
        return new Screening(dataset.mustHaves(), dataset.outcomes().size(), name -> ColumnCells.of(dataset, name));
    }

    /** For outcomes that are no rows of a table. A must-have on a column that they lack is passed over. */
    public static Screening of(Outcomes outcomes, List<MustHave> mustHaves) {
        return new Screening(mustHaves, outcomes.size(), name -> ColumnCells.of(outcomes, name));
    }

    /** A sentence on the first of a dataset's must-haves that an outcome misses, if it misses any. */
    public static Optional<String> objection(Dataset dataset, NamedOutcome outcome) {
        boolean typed = outcome.row() == NamedOutcome.NO_ROW;
        Outcomes alone = Outcomes.of(dataset.domain(), List.of(outcome.outcome()));
        return new Screening(
                        dataset.mustHaves(),
                        0,
                        name -> typed ? ColumnCells.of(alone, name) : ColumnCells.of(dataset, name))
                .requirements.stream()
                        .filter(requirement -> !requirement.isMetBy(typed ? 0 : outcome.row()))
                        .findFirst()
                        .map(requirement -> "%s is ruled out by the must-have “%s”."
                                .formatted(outcome.name(), requirement.words()));
    }

    /** The same for each of some outcomes, as one text; empty if all are admitted. */
    public static String objections(Dataset dataset, List<NamedOutcome> outcomes) {
        return outcomes.stream()
                .flatMap(outcome -> objection(dataset, outcome).stream())
                .collect(Collectors.joining(" "));
    }

    /** Whether an outcome that meets the must-haves can be in a question's group. */
    public static BiPredicate<Question, Integer> possible(Domain domain, List<MustHave> mustHaves) {
        List<Requirement> all = of(Outcomes.of(domain, List.of()), mustHaves).requirements;
        return (question, group) -> {
            Attribute attribute = domain.get(question.attribute());
            List<Requirement> own = all.stream()
                    .filter(one -> one.mustHave().isOn(attribute.name()))
                    .toList();
            if (own.isEmpty() || !(question instanceof Groups groups)) {
                return true;
            }
            DoubleStream tried = DoubleStream.concat(
                    DoubleStream.concat(DoubleStream.of(-Double.MAX_VALUE), Arrays.stream(groups.cuts())),
                    own.stream().flatMapToDouble(Requirement::edges));
            return attribute.isNumeric()
                    ? tried.anyMatch(number -> groups.groupOf(Attribute.UNSEEN, number) == group
                            && own.stream().allMatch(one -> one.accepts("", number)))
                    : Arrays.stream(groups.membersOf(domain, group))
                            .anyMatch(value ->
                                    own.stream().allMatch(one -> one.accepts(attribute.label(value), Double.NaN)));
        };
    }

    public boolean passes(int row) {
        return !out.get(row);
    }

    public int leftOut() {
        return out.cardinality();
    }

    public List<Requirement> requirements() {
        return requirements;
    }

    public IntStream failing(Requirement requirement) {
        return failing.get(requirements.indexOf(requirement)).stream();
    }

    /** The rows that nothing else keeps out. */
    public IntStream failingOnly(Requirement requirement) {
        return failing(requirement).filter(row -> !outTwice.get(row));
    }
}
