package org.plpexplorer.explain.people;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Tasks;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Something that rules an option out for some people. It is in the worst group of a node of their typical tree, and
 * they never chose it while they could avoid it, more often than chance would explain.
 *
 * @param value a value, or a range of a number
 */
public record Veto(int attribute, String value, int people) {
    private static final double BY_CHANCE = 0.02;

    /** The most common first. A veto of so few people that it could be chance is left out. */
    static List<Veto> of(Forest forest, Dataset dataset, Progress progress) {
        Map<Veto, Integer> counts = new HashMap<>();
        List<Optional<Person>> answers = OwnEvidence.ofAll(forest.asCrowd().orElseThrow(), dataset);
        for (int person = 0; person < answers.size(); person++) {
            progress.check();
            Tree tree = forest.members().get(person).tree();
            answers.get(person)
                    .ifPresent(own -> tree.tables().stream()
                            .flatMap(node -> of(node.preference(0), tree.domain(), own.examples()))
                            .distinct()
                            .forEach(veto -> counts.merge(veto, 1, Integer::sum)));
        }
        return counts.entrySet().stream()
                .filter(count -> count.getValue() > 2 * BY_CHANCE * answers.size())
                .map(count -> new Veto(count.getKey().attribute, count.getKey().value, count.getValue()))
                .sorted(Comparator.comparingInt((Veto veto) -> -veto.people)
                        .thenComparingInt(Veto::attribute)
                        .thenComparing(Veto::value))
                .toList();
    }

    private static Stream<Veto> of(LocalPreference node, Domain domain, Examples own) {
        if (!(node.question() instanceof Groups groups) || groups.size() < 2) {
            return Stream.empty();
        }
        int worst = node.order().valueAt(groups.size() - 1);
        return isShunned(row -> groups.groupOf(own.outcomes(), row) == worst, own)
                ? Arrays.stream(groups.membersOf(domain, worst))
                        .mapToObj(member -> new Veto(node.attribute(), groups.memberLabel(domain, member), 1))
                : Stream.empty();
    }

    /**
     * Whether the person never preferred such a row to another kind, which would be unlikely if they chose at random.
     */
    private static boolean isShunned(IntPredicate has, Examples own) {
        boolean[] won = {false};
        double[] blind = {1};
        Tasks tasks = own.tasks();
        own.forEachStrict((better, worse, weight) -> {
            won[0] |= has.test(better) && !has.test(worse);
            blind[0] *= tasks.isEmpty() && has.test(worse) && !has.test(better) ? 0.5 : 1;
        });
        for (int task = 0; task < tasks.size(); task++) {
            int[] rows = tasks.rowsOf(task);
            long free = Arrays.stream(rows).filter(has.negate()).count();
            blind[0] *= free == 0 ? 1 : (double) free / rows.length;
        }
        return !won[0] && blind[0] <= BY_CHANCE;
    }

    /** Such as: Brand "Bolt" rules an option out for 31 of 150. */
    String words(Domain domain, int everybody) {
        return "%s \"%s\" rules an option out for %s of %s."
                .formatted(domain.get(attribute).name(), value, Words.number(people), Words.number(everybody));
    }
}
