package org.plpexplorer.analysis;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Comparison;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Turn;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.table.Words;

/** A comparison in words. */
public record Reasons(Domain domain, Comparison comparison, String firstName, String secondName) {
    /** Who wins and why, in one sentence. */
    public String reason() {
        Optional<Turn> divergence = comparison.divergence();
        if (divergence.isEmpty()) {
            String why = comparison.shared() == 0
                    ? "the tree has no preferences"
                    : "both have " + agreement() + ", and the tree asks nothing more there";
            return firstName + " and " + secondName + " are equally good: " + why + ".";
        }
        boolean firstWins = comparison.verdict() == Verdict.BETTER;
        String attribute = domain.get(divergence.get().attribute()).name();
        String why = comparison.shared() == 0
                ? attribute + " matters most"
                : "both have " + agreement() + ", so " + attribute + " decides";
        return "%s beats %s: %s, and %s."
                .formatted(
                        firstWins ? firstName : secondName,
                        firstWins ? secondName : firstName,
                        why,
                        preference(" is preferred to "));
    }

    /** The attributes on which the two differ to no effect, as a sentence; empty if there are none. */
    public String ignored() {
        int decisive = comparison.divergence().map(Turn::attribute).orElse(-1);
        List<String> names = IntStream.range(0, domain.size())
                .filter(a -> a != decisive
                        && comparison.first().get(a) != comparison.second().get(a))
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
        Attribute attribute = domain.get(turn.attribute());
        return "%s comes %s. Both have %s, so nothing is decided yet."
                .formatted(step == 0 ? "First" : "Next", attribute.name(), attribute.label(turn.value()));
    }

    /** The deciding preference in brief, such as "Price: medium › high". */
    public String brief() {
        return comparison
                .divergence()
                .map(turn -> domain.get(turn.attribute()).name() + ": " + preference(" › "))
                .orElse("Equally good");
    }

    private String preference(String between) {
        Turn first = comparison.firstPath().get(comparison.shared());
        Turn second = comparison.secondPath().get(comparison.shared());
        Attribute attribute = domain.get(first.attribute());
        boolean firstWins = first.rank() < second.rank();
        return attribute.label((firstWins ? first : second).value())
                + between
                + attribute.label((firstWins ? second : first).value());
    }

    private String agreement() {
        return Words.list(comparison.firstPath().subList(0, comparison.shared()).stream()
                .map(turn -> domain.get(turn.attribute()).name() + " "
                        + domain.get(turn.attribute()).label(turn.value()))
                .toList());
    }
}
