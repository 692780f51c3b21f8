package org.plpexplorer.data;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.Regrouping;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Ranges;

/**
 * Outcomes as the paper has them, with a few values for each attribute, and the way back. Each attribute is asked one
 * question, whose groups are the values of a coded attribute. A learner that counts wins by value works on the coded
 * examples, and {@link #restore} puts the questions into its tree.
 */
public final class Discretisation {
    private final Domain domain;
    private final List<Groups> questions;
    private final Domain coded;
    private final List<Regrouping> back;

    private Discretisation(Domain domain, List<Groups> questions) {
        this.domain = domain;
        this.questions = questions;
        boolean same = questions.stream()
                .allMatch(question -> !domain.get(question.attribute()).isNumeric()
                        && question.equals(domain.question(question.attribute())));
        this.coded = same
                ? domain
                : new Domain(questions.stream()
                        .map(question -> coded(domain.get(question.attribute()), question))
                        .toList());
        this.back =
                same ? List.of() : questions.stream().map(Regrouping::renaming).toList();
    }

    /** Numbers are cut into ranges of about equal size from the rows that the examples mention, unless the user has cut them. */
    public static Discretisation of(Examples training, Pins pins) {
        int[] rows = training.domain().attributes().stream().anyMatch(Attribute::isNumeric)
                ? training.mentionedRows()
                : new int[0];
        return of(training.outcomes(), attribute -> cuts(training.outcomes(), attribute, rows), pins);
    }

    /** Numbers are cut as a function says for each attribute, unless the user has pinned an order of their usual ranges. */
    static Discretisation of(Outcomes outcomes, IntFunction<double[]> cuts, Pins pins) {
        return new Discretisation(
                outcomes.domain(),
                IntStream.range(0, outcomes.domain().size())
                        .mapToObj(a -> question(outcomes, a, cuts, pins))
                        .toList());
    }

    private static Groups question(Outcomes outcomes, int attribute, IntFunction<double[]> cutsOf, Pins pins) {
        Domain domain = outcomes.domain();
        Groups usual = domain.question(attribute);
        boolean recut = domain.get(attribute).isNumeric()
                && (!pins.orders().containsKey(attribute)
                        || pins.lowerIsBetter(domain, attribute).isPresent());
        double[] cuts = recut ? cutsOf.apply(attribute) : usual.cuts();
        // Words among numbers, such as "call us", join the blanks unless the user has given them a place in an order.
        boolean others = outcomes.hasGaps(attribute)
                || (recut && (cuts.length == 0 || domain.get(attribute).size() > 0));
        return others
                ? Groups.of(attribute, cuts, recut ? 0 : domain.get(attribute).size(), member -> member)
                : recut ? Groups.each(attribute, cuts, 0) : usual;
    }

    /** Where to cut a number: at its own cuts if they are fixed, and otherwise evenly among some rows. */
    public static double[] cuts(Outcomes outcomes, int attribute, int[] rows) {
        Quantity quantity = outcomes.domain().get(attribute).numbers();
        double[] usual = outcomes.domain().question(attribute).cuts();
        if (quantity.binding() == Quantity.Binding.CUTS || quantity.binding() == Quantity.Binding.EACH_NUMBER) {
            return usual;
        }
        double[] sorted = Column.onePerStretch(rows.length, Math.max(1, rows.length / Ranges.SAMPLE))
                .mapToDouble(i -> outcomes.number(rows[i], attribute))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        int ranges = quantity.binding() == Quantity.Binding.COUNT ? usual.length + 1 : Ranges.USUAL;
        return Ranges.even(sorted, ranges, quantity.spelling().notation()).stream()
                .mapToDouble(cut -> cut)
                .toArray();
    }

    /**
     * A coded number is still marked as numeric, and its group of blanks is named "", so that learners put that group
     * last.
     */
    private static Attribute coded(Attribute attribute, Groups question) {
        int blank = attribute.isNumeric() && question.groupOfMember(Groups.REST) >= question.bands()
                ? question.groupOfMember(Groups.REST)
                : Attribute.UNSEEN;
        return new Attribute(
                attribute.name(),
                IntStream.range(0, question.size())
                        .mapToObj(group -> group == blank ? "" : String.valueOf(group))
                        .toList(),
                Map.of(),
                attribute.isNumeric() ? Quantity.UNKNOWN : null);
    }

    /** Each row's group in one question, as outcomes with a single attribute. Rows in no group get one more value. */
    public static Outcomes answers(Outcomes outcomes, Groups question) {
        Attribute attribute = new Attribute(
                "Group",
                IntStream.range(0, Math.min(Attribute.MAX_VALUES, question.size() + 1))
                        .mapToObj(String::valueOf)
                        .toList());
        return new Outcomes(Domain.of(attribute), new short[][] {column(outcomes, question, attribute.size() - 1)});
    }

    private static short[] column(Outcomes outcomes, Groups question, int otherwise) {
        short[] column = new short[outcomes.size()];
        for (int row = 0; row < column.length; row++) {
            int group = question.groupOf(outcomes, row);
            column[row] = (short) (group == Attribute.UNSEEN ? otherwise : group);
        }
        return column;
    }

    public Groups question(int attribute) {
        return questions.get(attribute);
    }

    public Outcomes apply(Outcomes outcomes) {
        return coded == domain
                ? outcomes
                : new Outcomes(
                        coded,
                        questions.parallelStream()
                                .map(question -> column(outcomes, question, question.size() - 1))
                                .toArray(short[][]::new));
    }

    public Examples apply(Examples examples) {
        return examples.over(apply(examples.outcomes()));
    }

    public Pins apply(Pins pins) {
        Map<Integer, Order> orders = new HashMap<>();
        pins.orders().forEach((attribute, order) -> orders.put(attribute, pinned(pins, attribute, order)));
        return pins.withOnlyOrders(orders);
    }

    private Order pinned(Pins pins, int attribute, Order order) {
        return pins.lowerIsBetter(domain, attribute)
                .map(lower -> Pins.fromOneEnd(question(attribute), lower))
                .orElseGet(() -> Order.startingWith(
                        order.values().toArray(), question(attribute).size()));
    }

    /** A tree over the coded attributes as one over the real ones. */
    public Tree restore(Tree tree) {
        return coded == domain
                ? tree
                : new Tree(domain, Regrouping.apply(tree.root(), question -> back.get(question.attribute())));
    }
}
