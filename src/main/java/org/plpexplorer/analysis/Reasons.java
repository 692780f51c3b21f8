package org.plpexplorer.analysis;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Scale;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Turn;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.table.Words;

/** A comparison in words, with the outcomes' names and their own values and numbers. */
public record Reasons(Domain domain, Comparison comparison, NamedOutcome first, NamedOutcome second) {
    /** For two outcomes of which only the names are known. */
    public Reasons(Domain domain, Comparison comparison, String firstName, String secondName) {
        this(
                domain,
                comparison,
                NamedOutcome.of(domain, comparison.first()).called(firstName),
                NamedOutcome.of(domain, comparison.second()).called(secondName));
    }

    /** Two rows go by their names if those differ, and anything else by A and B. */
    public static Reasons of(Tree tree, NamedOutcome first, NamedOutcome second) {
        boolean named = first.isNamed() && second.isNamed() && !first.name().equals(second.name());
        return new Reasons(
                tree.domain(),
                tree.compare(first.outcome(), second.outcome()),
                named ? first : first.called("A"),
                named ? second : second.called("B"));
    }

    /** Who wins and why, in one sentence. */
    public String reason() {
        Optional<Turn> divergence = comparison.divergence();
        if (divergence.isEmpty()) {
            String why = comparison.shared() == 0
                    ? "the tree has no preferences"
                    : agreement() + ", and the tree asks nothing more there";
            return first.name() + " and " + second.name() + " are equally good: " + why + ".";
        }
        String attribute = divergence.get().question().name(domain);
        String why =
                comparison.shared() == 0 ? attribute + " comes first" : agreement() + ", so " + attribute + " decides";
        return "%s beats %s: %s, and %s."
                .formatted(side(true).name(), side(false).name(), why, decision(divergence.get()));
    }

    /** The winner, or the loser. */
    private NamedOutcome side(boolean winner) {
        return winner == (comparison.verdict() == Verdict.BETTER) ? first : second;
    }

    private String decision(Turn turn) {
        String better = side(true).cells().get(turn.attribute());
        String worse = side(false).cells().get(turn.attribute());
        double won = side(true).outcome().number(turn.attribute());
        double lost = side(false).outcome().number(turn.attribute());
        if (!Double.isNaN(won) && Double.isNaN(lost)) {
            return "%s is preferred to having no number".formatted(better);
        }
        if (turn.question() instanceof Scale scale) {
            return "%s is %s than %s".formatted(better, scale.better(domain), worse);
        }
        String band = turn.question()
                .phrase(domain, turn.question().groupOf(side(true).outcome()));
        if (Double.isNaN(won) || domain.get(turn.attribute()).numbers().binding() == Quantity.Binding.EACH_NUMBER) {
            return better + " is preferred to " + worse;
        }
        // "2021 is 2021 or later" would sound odd.
        return ((Groups) turn.question()).limits().contains(won)
                ? band + " is preferred to " + worse
                : "%s is %s while %s is not".formatted(better, band, worse);
    }

    /** The attributes on which the two differ to no effect, as a sentence; empty if there are none. */
    public String ignored() {
        int decisive = comparison.divergence().map(Turn::attribute).orElse(-1);
        List<String> names = IntStream.range(0, domain.size())
                .filter(a -> a != decisive && comparison.first().differsFrom(comparison.second(), a))
                .mapToObj(a -> domain.get(a).name())
                .toList();
        return names.isEmpty()
                ? ""
                : Words.list(names) + (names.size() == 1 ? " differs but does" : " differ but do")
                        + " not matter here.";
    }

    /** What happens at one step, from 0. The last step, number {@code comparison.shared()}, gives the reason. */
    public String step(int step) {
        if (step >= comparison.shared()) {
            return reason();
        }
        Turn turn = comparison.firstPath().get(step);
        return "%s comes %s. %s, so nothing is decided yet."
                .formatted(
                        step == 0 ? "First" : "Next",
                        turn.question().name(domain),
                        common(turn)
                                .map(both ->
                                        (domain.get(turn.attribute()).isNumeric() ? "Both are " : "Both have ") + both)
                                .orElseGet(() -> cells(turn, " and ") + " tie"));
    }

    /** The deciding preference in brief, such as "Make: Honda › VW". Between numbers that sign would say "more than". */
    public String brief() {
        return comparison
                .divergence()
                .map(turn -> "%s: %s %s %s"
                        .formatted(
                                turn.question().name(domain),
                                side(true).cells().get(turn.attribute()),
                                domain.get(turn.attribute()).isNumeric() ? "beats" : "›",
                                side(false).cells().get(turn.attribute())))
                .orElse("Equally good");
    }

    /** What the two have in common at a node that does not tell them apart; empty if they differ in values that tie. */
    private Optional<String> common(Turn turn) {
        int attribute = turn.attribute();
        Quantity quantity = domain.get(attribute).numbers();
        String own = first.cells().get(attribute);
        boolean same = own.equalsIgnoreCase(second.cells().get(attribute));
        if (Double.isNaN(first.outcome().number(attribute))
                || Double.isNaN(second.outcome().number(attribute))) {
            return Optional.of(own).filter(any -> same);
        }
        if (!(turn.question() instanceof Scale scale)) {
            return Optional.of(turn.question().phrase(domain, turn.group()));
        }
        double start = scale.step() == 0 ? 0 : scale.startOfStep(first.outcome().number(attribute));
        return Optional.of(
                same || scale.step() == 0 ? own : quantity.range(start, scale.startOfStep(start + 1.5 * scale.step())));
    }

    private String cells(Turn turn, String between) {
        return Stream.of(first, second)
                .map(side -> side.cells().get(turn.attribute()))
                .map(cell -> cell.equals(Attribute.EMPTY) ? "a blank" : cell)
                .collect(Collectors.joining(between));
    }

    /** A node that a later one on the same attribute implies goes unsaid. */
    private String agreement() {
        List<Turn> all = comparison.firstPath().subList(0, comparison.shared());
        List<Turn> turns = IntStream.range(0, all.size())
                .filter(i -> all.subList(i + 1, all.size()).stream()
                        .noneMatch(later -> later.question()
                                        .implies(later.group(), all.get(i).question())
                                == all.get(i).group()))
                .mapToObj(all::get)
                .toList();
        boolean alike = turns.stream().allMatch(turn -> common(turn).isPresent());
        return (alike ? "both have " : "they tie on ")
                + Words.list(turns.stream()
                        .map(turn -> turn.question().name(domain) + " "
                                + (alike
                                        ? common(turn).orElseThrow()
                                        : "("
                                                + common(turn)
                                                        .map(both -> "both " + both)
                                                        .orElseGet(() -> cells(turn, " = "))
                                                + ")"))
                        .distinct()
                        .toList());
    }
}
