package org.plpexplorer.explain.forest;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * What a forest prefers: the effect of each attribute that moves its score, the largest first.
 *
 * @param inVotes whether the score is the margin of votes against a random row, for a rule that sums no points
 * @param ofData whether the rows were real, and not made up for want of data
 * @param ofPeople whether the trees are people's typical ones, which leave out much of what predicts those people
 */
public record Effects(Domain domain, List<Effect> all, boolean inVotes, boolean ofData, boolean ofPeople) {
    private static final int MOST_SHOWN = 24;

    /** An attribute matters if its effect is at least this share of the largest. */
    private static final double SLIGHT = 0.03;

    private static final double TOWERING = 15;

    /** Measured on the given outcomes, or on made-up ones if there are fewer than two. */
    public static Effects of(Forest forest, Outcomes outcomes, Progress progress) {
        boolean ofData = outcomes.size() > 1;
        List<Effect> all = new Dependence(forest, ofData ? outcomes : MadeUpRows.of(forest)).effects(progress);
        return new Effects(
                forest.domain(),
                all,
                !forest.rule().sumsPoints(),
                ofData,
                forest.asCrowd().isPresent());
    }

    /**
     * Whether the first effect is so large that the others would look flat on the same scale. That happens when the
     * most important attribute is pinned.
     */
    public boolean firstTowers() {
        return all.size() > 1 && all.get(0).size() > TOWERING * all.get(1).size();
    }

    private double yardstick() {
        return all.get(firstTowers() ? 1 : 0).size();
    }

    /** The effects that are worth a picture. */
    public List<Effect> shown() {
        return all.stream()
                .limit(MOST_SHOWN)
                .filter(effect -> effect.size() >= SLIGHT * yardstick())
                .toList();
    }

    /** An effect's share of all effects together. */
    public double share(Effect effect) {
        return effect.size() / all.stream().mapToDouble(Effect::size).sum();
    }

    /** A move of the score, with its sign. */
    public String figure(double move) {
        int decimals = decimals(Math.max(Math.abs(move) / 10, 3 * yardstick()));
        String digits = String.format(Locale.US, "%,." + decimals + "f", Math.abs(move));
        return digits.matches("[0.]*") ? "0" : (move > 0 ? "+" : "−") + digits;
    }

    /** How many decimals show two or three digits of an amount. */
    static int decimals(double amount) {
        return (int) Math.max(0, Math.ceil(-Math.log10(amount / 50)));
    }

    public String unit() {
        return inVotes ? "votes" : "points";
    }

    /** How to read the pictures. */
    public String key() {
        boolean banded = shown().stream()
                .filter(Effect::isCurve)
                .flatMap(effect -> effect.numbers().stream())
                .anyMatch(point -> !figure(point.low()).equals(figure(point.high())));
        return (ofPeople
                        ? "Only people's typical trees vote here; shares and predictions also count lesser wishes. "
                        : "")
                + (inVotes
                        ? "Votes that a value wins or loses against a random rival"
                        : "Points that a value adds or takes away")
                + (firstTowers()
                        ? ", all else being equal. The first attribute dwarfs the others, which share a finer scale."
                        : ", all else being equal, on one scale.")
                + (ofPeople ? " Percentages are shares of this vote. " : " Percentages are shares of what matters. ")
                + (ofData ? "Grey shows where the rows lie." : "With no data, all values count as equally common.")
                + (banded ? " Within a pale band it depends on the other attributes." : "");
    }

    /** An effect for those who cannot see its picture. */
    public String spoken(Effect effect) {
        List<Effect.Point> read = effect.isCurve() ? effect.numbers() : effect.listed();
        int last = read.size() - 1;
        return "%s, %s of what matters. %s. In %s: %s."
                .formatted(
                        effect.attribute().name(),
                        Words.roughPercent(share(effect)),
                        effect.gist(),
                        unit(),
                        IntStream.rangeClosed(0, 4)
                                .map(quarter -> quarter * last / 4)
                                .distinct()
                                .mapToObj(i -> figure(read.get(i).mean()) + " for " + effect.label(read.get(i)))
                                .collect(Collectors.joining("; ")));
    }

    /** The attributes without a picture, in sentences; empty if there are none. */
    public String rest() {
        List<Effect> slight = all.subList(shown().size(), all.size());
        Set<String> moving =
                all.stream().map(effect -> effect.attribute().name()).collect(Collectors.toSet());
        List<String> idle =
                domain.names().stream().filter(name -> !moving.contains(name)).toList();
        String less = "Less important, with %s together: %s. "
                .formatted(
                        Words.roughPercent(
                                slight.stream().mapToDouble(Effect::size).sum()
                                        / all.stream().mapToDouble(Effect::size).sum()),
                        Words.list(slight.stream()
                                .map(effect -> effect.attribute().name())
                                .toList()));
        String none = ofPeople ? "No effect on this vote, though perhaps on shares: " : "No effect seen: ";
        return ((slight.isEmpty() ? "" : less) + (idle.isEmpty() ? "" : none + Words.list(idle) + ".")).strip();
    }
}
