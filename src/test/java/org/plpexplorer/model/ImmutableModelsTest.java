package org.plpexplorer.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Questions;
import org.plpexplorer.Studies;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.task.Progress;

/** The manual promises that models are immutable. */
class ImmutableModelsTest {
    @Property(seed = "1", tries = 30)
    void nothingThatATreeHandsOutChangesIt(@ForAll long seed) throws ReflectiveOperationException {
        assertUnharmed(() -> {
            SplittableRandom random = new SplittableRandom(seed);
            return Questions.tree(random, Questions.domain(random, 4));
        });
    }

    @Test
    void nothingThatAForestOfPeopleHandsOutChangesIt() throws ReflectiveOperationException {
        assertUnharmed(() -> Trained.eachPerson(
                        Studies.twoKinds(), new Recipe(Settings.DEFAULT, Protocol.NONE, 1), 2, Progress.NONE)
                .model());
    }

    @Test
    void aModelKeepsNoListOrArrayThatItWasGiven() {
        List<String> values = new ArrayList<>(List.of("a", "b"));
        List<Attribute> attributes =
                new ArrayList<>(List.of(new Attribute("Kind", values), Attribute.number("Price", Quantity.UNKNOWN)));
        int[] order = {1, 0};
        double[] cuts = {5};
        List<Node> children = new ArrayList<>(List.of(Node.LEAF, Node.Branch.of(LocalPreference.bands(1, true, cuts))));
        Domain domain = new Domain(attributes);
        List<Double> scores = new ArrayList<>(List.of(3.0, 2.0, 1.0));
        Tree tree = new Tree(domain, new Node.Branch(domain.question(0), Order.of(order), children));
        List<Forest.Member> members = new ArrayList<>(List.of(new Forest.Member(tree, 1, scores)));
        Forest forest = new Forest(domain, members, Rule.SCORES);
        String before = forest.toString();

        List.of(values, attributes, children, scores, members).forEach(List::clear);
        order[0] = 0;
        cuts[0] = 6;

        assertThat(forest.toString()).isEqualTo(before);
    }

    private static void assertUnharmed(Supplier<Model> maker) throws ReflectiveOperationException {
        Model model = maker.get();
        vandalise(model, new HashSet<>());
        assertThat(model).isEqualTo(maker.get());
    }

    /** Empties every collection and array that can be reached through public methods without parameters. */
    private static void vandalise(@Nullable Object value, Set<Object> seen) throws ReflectiveOperationException {
        if (value instanceof Map<?, ?> map) {
            vandalise(map.keySet(), seen);
        } else if (value instanceof Collection<?> items) {
            for (Object item : new ArrayList<>(items)) {
                vandalise(item, seen);
            }
            try {
                items.clear();
            } catch (UnsupportedOperationException unmodifiable) {
                // This is as good as a copy.
            }
        } else if (value != null && value.getClass().isArray()) {
            int length = Array.getLength(value);
            System.arraycopy(Array.newInstance(value.getClass().getComponentType(), length), 0, value, 0, length);
        } else if (value != null && value.getClass().getPackage().equals(Model.class.getPackage()) && seen.add(value)) {
            for (Method method : value.getClass().getDeclaredMethods()) {
                if (method.getModifiers() == Modifier.PUBLIC
                        || method.getModifiers() == (Modifier.PUBLIC | Modifier.FINAL)) {
                    vandalise(method.getParameterCount() == 0 ? resultOf(method, value) : null, seen);
                }
            }
        }
    }

    private static @Nullable Object resultOf(Method method, Object owner) throws IllegalAccessException {
        try {
            return method.invoke(owner);
        } catch (InvocationTargetException hasNone) {
            // Such as the last question of the empty condition.
            return null;
        }
    }
}
