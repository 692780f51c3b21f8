package org.plpexplorer.explain.forest;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Rule;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** A forest's lead in sentences and figures, with the outcomes' names and their own cells. */
public final class LeadWords {
    private static final int MOST_LINES = 20;
    private static final int MOST_NAMED = 2;
    private static final int MOST_DECIMALS = 8;

    /** A sentence names one outcome's largest parts until they make up this share of all its parts. */
    private static final double MOST_OF_IT = 0.7;

    /** A lead is narrow if it is less than this share of the sum of the winner's parts. */
    private static final double NARROW = 0.15;

    private final Domain domain;
    private final Lead lead;
    private final NamedOutcome first;
    private final NamedOutcome second;
    private final int decimals;

    /**
     * A part as it is shown, rounded so that the lines add up to the {@link #total}.
     *
     * @param part empty in the line for all the smaller parts, which has no cells either
     */
    public record Line(String name, String firstCell, String secondCell, BigDecimal amount, Optional<Lead.Part> part) {}

    public LeadWords(Domain domain, Lead lead, NamedOutcome first, NamedOutcome second) {
        this.domain = domain;
        this.lead = lead;
        this.first = first;
        this.second = second;
        this.decimals = decimals(lead);
    }

    public static LeadWords of(Forest forest, NamedOutcome first, NamedOutcome second, Progress progress) {
        return new LeadWords(
                forest.domain(), Lead.of(forest, first.outcome(), second.outcome(), progress), first, second);
    }

    /**
     * How many decimals to show: none for whole votes, and otherwise enough to read the two largest parts and to see
     * that there is a lead.
     */
    private static int decimals(Lead lead) {
        if (lead.parts().stream().allMatch(part -> part.amount() == Math.rint(part.amount()))) {
            return 0;
        }
        double largest = Math.abs(lead.parts().get(0).amount());
        double next = lead.parts().size() > 1 ? Math.abs(lead.parts().get(1).amount()) : largest;
        int decimals = Effects.decimals(Math.max(largest / 100, Math.min(largest, 3 * next)));
        double ofLead = lead.amount() == 0 ? 0 : Math.ceil(-Math.log10(Math.abs(lead.amount())));
        return (int) Math.min(MOST_DECIMALS, Math.max(decimals, ofLead));
    }

    public Lead lead() {
        return lead;
    }

    public NamedOutcome side(boolean isFirst) {
        return isFirst ? first : second;
    }

    /** Two rows go by their names if those differ, and anything else by A and B. */
    public String name(boolean isFirst) {
        boolean named = first.isNamed() && second.isNamed() && !first.name().equals(second.name());
        return named ? side(isFirst).name() : isFirst ? "A" : "B";
    }

    /** Who wins, on what, and what speaks for the other. */
    public String reason() {
        if (lead.amount() == 0) {
            String even = name(true) + " and " + name(false) + " are equally good";
            return lead.partsFor(true).isEmpty() || lead.partsFor(false).isEmpty()
                    ? even + ": no attribute puts one ahead."
                    : "%s: %s gains as much on %s as %s does on %s."
                            .formatted(even, name(true), grounds(true, 1, 1), name(false), grounds(false, 1, 1));
        }
        boolean winner = lead.amount() > 0;
        String beats = name(winner)
                + (Math.abs(lead.amount()) < NARROW * sum(winner) ? " narrowly beats " : " beats ")
                + name(!winner);
        List<Lead.Part> pros = lead.partsFor(winner);
        if (pros.isEmpty()) {
            return beats + ".";
        }
        String why = (named(winner, MOST_NAMED, MOST_OF_IT).size() < pros.size() ? ", above all on " : " on ")
                + grounds(winner, MOST_NAMED, MOST_OF_IT);
        return beats + why + "."
                + (lead.partsFor(!winner).isEmpty()
                        ? ""
                        : " %s gains on %s, but not enough."
                                .formatted(name(!winner), grounds(!winner, MOST_NAMED, MOST_OF_IT)));
    }

    private double sum(boolean isFirst) {
        return Math.abs(
                lead.partsFor(isFirst).stream().mapToDouble(Lead.Part::amount).sum());
    }

    private List<Lead.Part> named(boolean isFirst, int most, double share) {
        List<Lead.Part> all = lead.partsFor(isFirst);
        int count = 0;
        for (double left = share * sum(isFirst); left > 0 && count < Math.min(most, all.size()); count++) {
            left -= Math.abs(all.get(count).amount());
        }
        return all.subList(0, count);
    }

    private String grounds(boolean isFirst, int most, double share) {
        return Words.list(named(isFirst, most, share).stream()
                .map(part -> "%s (%s against %s)"
                        .formatted(domain.get(part.attribute()).name(), cell(isFirst, part), cell(!isFirst, part)))
                .toList());
    }

    private String cell(boolean isFirst, Lead.Part part) {
        String cell = side(isFirst).cells().get(part.attribute());
        return cell.isBlank() || cell.equals(Attribute.EMPTY) ? "a blank" : cell;
    }

    /** The lead, rounded as the lines are. */
    public BigDecimal total() {
        return BigDecimal.valueOf(units(lead.amount()), decimals);
    }

    private long units(double amount) {
        return (long) Math.rint(amount * Math.pow(10, decimals));
    }

    /** The parts, the largest first, with the smallest together in a last line. */
    public List<Line> lines() {
        List<Lead.Part> parts = lead.parts();
        int visible = (int) parts.stream()
                .limit(MOST_LINES)
                .filter(part -> units(part.amount()) != 0)
                .count();
        int own = parts.size() == visible + 1 ? parts.size() : visible;
        double[] amounts = new double[Math.min(parts.size(), own + 1)];
        for (int part = 0; part < parts.size(); part++) {
            amounts[Math.min(part, own)] += parts.get(part).amount();
        }
        long[] rounded = addingUp(amounts);
        return IntStream.range(0, amounts.length)
                .mapToObj(line -> {
                    BigDecimal amount = BigDecimal.valueOf(rounded[line], decimals);
                    Lead.Part part = parts.get(line);
                    return line == own
                            ? new Line(Words.count(parts.size() - own, "other"), "", "", amount, Optional.empty())
                            : new Line(
                                    domain.get(part.attribute()).name(),
                                    first.cells().get(part.attribute()),
                                    second.cells().get(part.attribute()),
                                    amount,
                                    Optional.of(part));
                })
                .toList();
    }

    /** Rounds down, and then up where most was lost, until the sum is the total. */
    private long[] addingUp(double[] amounts) {
        double[] exact = Arrays.stream(amounts)
                .map(amount -> amount * Math.pow(10, decimals))
                .toArray();
        long[] rounded = Arrays.stream(exact)
                .mapToLong(amount -> (long) Math.floor(amount))
                .toArray();
        IntStream.range(0, exact.length)
                .boxed()
                .sorted(Comparator.comparingDouble(line -> Math.floor(exact[line]) - exact[line]))
                .limit(Math.max(0, units(lead.amount()) - Arrays.stream(rounded).sum()))
                .forEach(line -> rounded[line]++);
        return rounded;
    }

    /** The size of an amount, without its side. */
    public String figure(BigDecimal amount) {
        return String.format(Locale.US, "%,." + decimals + "f", amount.abs());
    }

    /** Such as "12 votes" or "0.84 points". */
    private String counted(BigDecimal amount) {
        return figure(amount)
                + (lead.rule().equals(Rule.MAJORITY) ? " vote" : " point")
                + (figure(amount).equals("1") ? "" : "s");
    }

    /** Such as "Price: 0.84 points for Civic ($9,500 against $12,000)". */
    public String spoken(Line line) {
        boolean isFirst =
                line.part().map(part -> part.amount() > 0).orElse(line.amount().signum() > 0);
        return "%s: %s for %s".formatted(line.name(), counted(line.amount()), name(isFirst))
                + line.part()
                        .map(part -> " (%s against %s)".formatted(cell(isFirst, part), cell(!isFirst, part)))
                        .orElse("");
    }

    /** What the parts add up to, how they were found if by a sample, and which differences play no part. */
    public String aside() {
        BitSet counting = new BitSet();
        lead.parts().forEach(part -> counting.set(part.attribute()));
        List<String> idle = IntStream.range(0, domain.size())
                .filter(a -> !counting.get(a) && first.outcome().differsFrom(second.outcome(), a))
                .mapToObj(a -> domain.get(a).name())
                .toList();
        return Stream.of(
                        lead.amount() == 0 ? "" : "The parts add up to the lead of " + counted(total()) + ".",
                        lead.estimated() ? "How it is shared is estimated from a sample." : "",
                        idle.isEmpty()
                                ? ""
                                : Words.list(idle) + (idle.size() == 1 ? " plays" : " play") + " no part here.")
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
