package org.plpexplorer.model;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A question with an order of its groups. */
public record LocalPreference(Question question, Order order) {
    /** The groups in the order of their first members. */
    public static LocalPreference asListed(Question question) {
        return new LocalPreference(question, Order.natural(question.size()));
    }

    /** "Lower is better" or "higher is better". */
    public static LocalPreference byNumber(int attribute, boolean lowerFirst) {
        return asListed(new Scale(attribute, lowerFirst, 0));
    }

    /**
     * Any preference among the members of a {@link Groups}.
     *
     * @param rankOfMember lower is better and equal is a tie; NaN comes after all groups
     */
    public static LocalPreference ranking(int attribute, double[] cuts, int values, IntToDoubleFunction rankOfMember) {
        Groups question = Groups.of(attribute, cuts, values, rankOfMember);
        double[] ranks = new double[question.size()];
        for (int member = Groups.REST; member < question.bands() + values; member++) {
            if (!Double.isNaN(rankOfMember.applyAsDouble(member))) {
                ranks[question.groupOfMember(member)] = rankOfMember.applyAsDouble(member);
            }
        }
        return new LocalPreference(
                question,
                Order.of(IntStream.range(0, ranks.length)
                        .boxed()
                        .sorted(Comparator.comparingDouble(group -> ranks[group]))
                        .mapToInt(group -> group)
                        .toArray()));
    }

    /** The bands between some cuts, from one end to the other. A blank is in the last. */
    public static LocalPreference bands(int attribute, boolean lowerFirst, double... cuts) {
        return ranking(
                attribute, cuts, 0, band -> band == Groups.REST ? cuts.length : lowerFirst ? band : cuts.length - band);
    }

    /** The numbers from one limit to another, both included, before all else. */
    public static LocalPreference between(int attribute, double least, double most) {
        return ranking(attribute, new double[] {least, Cuts.justAbove(most)}, 0, band -> band == 1 ? 0 : 1);
    }

    public int attribute() {
        return question.attribute();
    }

    /** Lower is better. */
    public double rankOf(Outcome outcome) {
        return question.rankOf(order, outcome.get(attribute()), outcome.number(attribute()));
    }

    public double rankOf(Outcomes outcomes, int row) {
        return question.rankOf(order, outcomes.value(row, attribute()), outcomes.number(row, attribute()));
    }

    /** The groups' labels, best first. */
    public List<String> labels(Domain domain) {
        return order.values().mapToObj(group -> question.label(domain, group)).toList();
    }

    /** At most so many of the labels, as in "low › medium › …". */
    public String describe(Domain domain, int most) {
        return order.values()
                .limit(most)
                .mapToObj(group -> question.label(domain, group))
                .collect(joining(" › ", "", order.size() > most ? " › …" : ""));
    }
}
