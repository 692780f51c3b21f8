package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.TreeClass;

/** Somebody who answers by a hidden tree over attributes with as many values as Car Evaluation's. */
public record SimulatedPerson(Tree hidden) {
    public static final Domain CARS = domain(4, 4, 4, 3, 3, 3);

    private static final Outcomes ALL = Outcomes.all(CARS);

    public static Domain domain(int... sizes) {
        return new Domain(IntStream.range(0, sizes.length)
                .mapToObj(a -> new Attribute(
                        "A" + a,
                        IntStream.range(0, sizes[a]).mapToObj(v -> "v" + v).toList()))
                .toList());
    }

    /**
     * A tree of depth 2 to 6 in which every choice is uniform. UIUP: a chain. UICP: each table below the first depends
     * on one or two attributes above it. CICP: every node has its own attribute and order, and from the third level on
     * a path ends early one time in five.
     */
    public static SimulatedPerson random(TreeClass.Kind kind, RandomGenerator random) {
        List<Integer> attributes =
                Arrays.stream(Shuffle.permutation(CARS.size(), random)).boxed().toList();
        int depth = random.nextInt(2, CARS.size() + 1);
        if (kind == TreeClass.Kind.CICP) {
            return new SimulatedPerson(new Tree(CARS, branch(attributes, depth, random)));
        }
        List<Node.Chain> links = new ArrayList<>();
        for (int level = 0; level < depth; level++) {
            int attribute = attributes.get(level);
            int parents = kind == TreeClass.Kind.UIUP ? 0 : Math.min(level, random.nextInt(1, 3));
            List<Condition> rows = List.of(Condition.ALWAYS);
            for (int above : Arrays.copyOf(Shuffle.permutation(level, random), parents)) {
                int parent = attributes.get(above);
                rows = rows.stream()
                        .flatMap(row -> IntStream.range(0, CARS.get(parent).size())
                                .mapToObj(v -> row.and(CARS.question(parent), v)))
                        .toList();
            }
            links.add(new Node.Chain(
                    CARS.question(attribute),
                    new Cpt(rows.stream()
                            .map(row -> new Cpt.Row(row, Fixtures.order(random, CARS, attribute)))
                            .toList()),
                    Node.LEAF));
        }
        return new SimulatedPerson(new Tree(CARS, Node.Chain.linking(links)));
    }

    private static Node branch(List<Integer> free, int depth, RandomGenerator random) {
        int level = CARS.size() - free.size();
        if (level == depth || (level >= 2 && random.nextInt(5) == 0)) {
            return Node.LEAF;
        }
        int attribute = free.get(random.nextInt(free.size()));
        List<Integer> rest = free.stream().filter(a -> a != attribute).toList();
        return new Node.Branch(
                CARS.question(attribute),
                Fixtures.order(random, CARS, attribute),
                Stream.generate(() -> branch(rest, depth, random))
                        .limit(CARS.get(attribute).size())
                        .toList());
    }

    public static Prompt randomQuestion(RandomGenerator random) {
        int[] rows = random.ints(0, ALL.size()).distinct().limit(2).toArray();
        return new Prompt(ALL.get(rows[0]), ALL.get(rows[1]));
    }

    /** The dataset with one more answer. */
    public Dataset answer(Dataset dataset, Prompt question) {
        Judgment judgment =
                new Judgment(question.first(), question.second(), hidden.verdict(question.first(), question.second()));
        return dataset.withJudgments(
                Stream.concat(dataset.judgments().stream(), Stream.of(judgment)).toList());
    }

    /** The share of all pairs of outcomes on which a tree gives the same one of the three verdicts. */
    public double agreement(Tree tree) {
        int[] own = hidden.tiers(ALL);
        int[] other = tree.tiers(ALL);
        long same = 0;
        for (int i = 0; i < own.length; i++) {
            for (int j = 0; j < i; j++) {
                same += Integer.signum(own[i] - own[j]) == Integer.signum(other[i] - other[j]) ? 1 : 0;
            }
        }
        return same / (own.length * (own.length - 1) / 2.0);
    }
}
