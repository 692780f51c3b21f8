package org.plpexplorer.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Verdict;

/**
 * Outcomes and what is known about them.
 *
 * @param given the examples that came with the data, of all people together
 * @param people empty unless the data says whose each example is
 * @param pinnedOrders by attribute, orders that every learner must keep, such as "lower is better"
 * @param judgments the answers that the user added
 */
public record Dataset(
        String name,
        Source source,
        Examples given,
        List<Person> people,
        Map<Integer, Order> pinnedOrders,
        List<Judgment> judgments) {
    public Dataset {
        people = List.copyOf(people);
        pinnedOrders = Map.copyOf(pinnedOrders);
        judgments = List.copyOf(judgments);
    }

    public Dataset(String name, Source source, Examples given) {
        this(name, source, given, List.of(), Map.of(), List.of());
    }

    /** A dataset with attributes but no outcomes yet. */
    public static Dataset empty(String name, Domain domain) {
        return new Dataset(name, Source.NONE, Examples.listed(Outcomes.of(domain, List.of()), Pairs.NONE));
    }

    public Domain domain() {
        return given.domain();
    }

    public Outcomes outcomes() {
        return given.outcomes();
    }

    public boolean hasNames() {
        return source.nameColumn() != Source.NO_COLUMN;
    }

    /** An outcome's name, or "Row 12" if it has none. */
    public String nameOf(int row) {
        String text =
                hasNames() ? source.table().columns().get(source.nameColumn()).text(row) : "";
        return text.isBlank() ? "Row " + (row + 1) : text;
    }

    /** A row's value in words; for a range, the row's own number, as people choose by the price itself. */
    public String cell(int row, int index) {
        Attribute attribute = domain().get(index);
        int column = attribute.cuts().isEmpty() ? -1 : source.table().indexOf(attribute.name());
        String text = column < 0 ? "" : source.table().columns().get(column).text(row);
        return text.isBlank() ? attribute.label(outcomes().value(row, index)) : text;
    }

    /** The given examples and the judgments. Each judgment adds its two outcomes as rows after the dataset's own. */
    public Examples examples() {
        if (judgments.isEmpty()) {
            return given;
        }
        List<Outcome> added = new ArrayList<>();
        Pairs.Builder strict = new Pairs.Builder().addAll(given.strict());
        Pairs.Builder equivalent = new Pairs.Builder().addAll(given.equivalent());
        for (Judgment judgment : judgments) {
            int row = outcomes().size() + added.size();
            boolean swap = judgment.verdict() == Verdict.WORSE;
            added.add(swap ? judgment.second() : judgment.first());
            added.add(swap ? judgment.first() : judgment.second());
            (judgment.verdict() == Verdict.EQUIVALENT ? equivalent : strict).add(row, row + 1, 1);
        }
        return new Examples(outcomes().plus(added), given.ratings(), strict.build(), equivalent.build());
    }

    public Dataset named(String newName) {
        return new Dataset(newName, source, given, people, pinnedOrders, judgments);
    }

    public Dataset withJudgments(List<Judgment> newJudgments) {
        return new Dataset(name, source, given, people, pinnedOrders, newJudgments);
    }

    public Dataset withPinnedOrders(Map<Integer, Order> orders) {
        return new Dataset(name, source, given, people, orders, judgments);
    }
}
