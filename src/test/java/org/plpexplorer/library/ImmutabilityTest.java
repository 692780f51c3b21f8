package org.plpexplorer.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.LastUpdate;
import org.plpexplorer.io.read.Samples;
import org.plpexplorer.task.Progress;

/** The manual says that datasets and models never change. So no public method may hand out a part that can. */
class ImmutabilityTest {
    private static final int VISITS_PER_TYPE = 20;

    @Test
    void noDatasetOrTrainedModelHandsOutAPartThatCanBeChanged() {
        Dataset rated = sample("auto-mpg");
        Dataset paired = new Dataset(
                "pairs",
                rated.source()
                        .withUpdate(new LastUpdate(
                                "new.csv",
                                rated.table().select(new int[] {0}),
                                new ArrayList<>(List.of(0)),
                                new ArrayList<>(List.of(1)))),
                Examples.listed(rated.outcomes(), rated.given().listStrict()));
        Search search =
                new Search(paired, rated, sample("crackers"), Trained.learn(rated, Recipe.DEFAULT, Progress.NONE));
        assertThat(search.leaks).isEmpty();
        assertThat(search.visits)
                .containsKeys("Outcomes", "Ratings", "Pairs", "Tasks", "Column", "LastUpdate", "Tree", "Provenance");
    }

    /** What the search must notice. */
    public record Leaky(int[] array, List<String> list) {}

    @Test
    void theSearchFindsSharedArraysAndLists() {
        assertThat(new Search(new Leaky(new int[1], new ArrayList<>(List.of("a")))).leaks)
                .containsExactly("Leaky.array", "Leaky.list");
    }

    private static Dataset sample(String key) {
        return Samples.all().stream()
                .filter(sample -> sample.key().equals(key))
                .findFirst()
                .orElseThrow()
                .load();
    }

    /** Calls twice each public method that takes nothing or only numbers. What comes back both times must be unchangeable. */
    private static final class Search {
        final Set<String> leaks = new TreeSet<>();
        final Map<String, Integer> visits = new HashMap<>();
        private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        private final Deque<Object> waiting = new ArrayDeque<>();

        Search(Object... roots) {
            waiting.addAll(List.of(roots));
            while (!waiting.isEmpty()) {
                Object value = waiting.remove();
                Class<?> type = value.getClass();
                if (type.getName().startsWith("org.plpexplorer")
                        && seen.add(value)
                        && visits.merge(type.getSimpleName(), 1, Integer::sum) <= VISITS_PER_TYPE) {
                    Arrays.stream(type.getMethods())
                            .filter(method -> !Modifier.isStatic(method.getModifiers())
                                    && method.getDeclaringClass() != Object.class)
                            .filter(method ->
                                    Arrays.stream(method.getParameterTypes()).allMatch(int.class::equals))
                            .sorted((one, other) -> one.toString().compareTo(other.toString()))
                            // A method may refuse, as the root does when it is asked for its parent.
                            .forEach(method -> catchThrowable(() -> call(value, method)));
                }
            }
        }

        private void call(Object value, Method method) throws ReflectiveOperationException {
            Object[] zeros = Collections.nCopies(method.getParameterCount(), 0).toArray();
            Object result = method.invoke(value, zeros);
            boolean shared = result == method.invoke(value, zeros);
            Collection<?> parts = result instanceof Map<?, ?> map
                    ? map.values()
                    : result instanceof Collection<?> collection
                            ? collection
                            : result instanceof Optional<?> optional
                                    ? optional.stream().toList()
                                    : List.of(result);
            parts.stream().limit(VISITS_PER_TYPE).forEach(waiting::add);
            boolean changeable = result.getClass().isArray()
                    ? Array.getLength(result) > 0
                    : !parts.isEmpty() && catchThrowable(parts::clear) == null;
            if (shared && changeable) {
                leaks.add(value.getClass().getSimpleName() + "." + method.getName());
            }
        }
    }
}
