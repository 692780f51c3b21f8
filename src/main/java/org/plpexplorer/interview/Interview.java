package org.plpexplorer.interview;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Discretisation;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Screening;
import org.plpexplorer.data.Shuffle;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/**
 * What a person's answers show so far, and what to ask next. It depends on the dataset's judgments, never on the
 * examples that came with it, and is the same for the same answers.
 *
 * @param tree the best tree so far
 * @param question empty if the trees that fit agree on every pair that is left to ask
 * @param settled the share of pairs on which the trees that fit the answers agree with the best one, on average
 */
public record Interview(Tree tree, Optional<Prompt> question, double settled, List<Contradiction> contradictions) {
    private static final double ENOUGH = 0.96;
    private static final int POOL = 200;

    /** People cannot weigh more differences than this. Only composed outcomes can be kept to it. */
    private static final int MOST_DIFFERENCES = 8;

    public Interview {
        contradictions = List.copyOf(contradictions);
    }

    /** Asks about the dataset's rows, or about composed outcomes if it does not have two different rows. */
    public static Interview of(Dataset dataset, Collection<Prompt> skipped, Progress progress) {
        Coded coded = Coded.of(dataset);
        Posterior posterior = new Posterior(coded.answers, coded.pins, progress);
        Tree best = coded.coding.restore(posterior.best());

        RandomGenerator random = new SplittableRandom(dataset.judgments().size());
        List<Outcome> rows = someRows(wanted(dataset), random);
        boolean composing = rows.size() < 2;
        Committee committee = new Committee(
                Stream.generate(() -> coded.coding.restore(posterior.draw(random)))
                        .limit(Committee.TREES)
                        .toList(),
                Outcomes.of(dataset.domain(), composing ? composed(dataset.domain(), dataset.pins(), random) : rows),
                progress);
        Set<Prompt> asked = Stream.concat(dataset.judgments().stream().map(Prompt::of), skipped.stream())
                .flatMap(question -> Stream.of(question, question.swapped()))
                .collect(Collectors.toSet());
        double settled = committee.agreementWith(best, random);
        Optional<Prompt> next = committee
                .questions(random)
                .map(question -> composing ? committee.simplified(question, MOST_DIFFERENCES) : question)
                .filter(question -> !asked.contains(question))
                .findFirst();
        return new Interview(best, next, settled, new Consistency(coded.answers, coded.pins).contradictions(progress));
    }

    /** The best tree alone, which is quicker. */
    public static Tree treeOf(Dataset dataset, Progress progress) {
        Coded coded = Coded.of(dataset);
        return coded.coding.restore(new Posterior(coded.answers, coded.pins, progress).best());
    }

    /** The answers with each number in a few ranges. */
    private record Coded(Discretisation coding, Answers answers, Pins pins) {
        static Coded of(Dataset dataset) {
            Outcomes outcomes = dataset.examples().outcomes();
            Discretisation coding = Discretisation.usual(outcomes, dataset.pins());
            // An answer about two numbers in one range is no contradiction, only finer than these trees are.
            List<Judgment> told = dataset.judgments().stream()
                    .filter(said -> said.first().equals(said.second())
                            || IntStream.range(0, dataset.domain().size())
                                    .mapToObj(coding::question)
                                    .anyMatch(question ->
                                            question.groupOf(said.first()) != question.groupOf(said.second())))
                    .toList();
            return new Coded(coding, new Answers(coding, told), coding.apply(dataset.pins()));
        }
    }

    /** Whether more questions would add little. */
    public boolean enough() {
        return settled >= ENOUGH;
    }

    /** The rows that meet the must-haves, unless they leave nothing to choose. */
    private static Outcomes wanted(Dataset dataset) {
        Screening screening = Screening.of(dataset);
        int size = dataset.outcomes().size();
        return screening.leftOut() == 0 || screening.leftOut() > size - 2
                ? dataset.outcomes()
                : dataset.outcomes()
                        .select(IntStream.range(0, size)
                                .filter(screening::passes)
                                .toArray());
    }

    private static List<Outcome> someRows(Outcomes outcomes, RandomGenerator random) {
        int size = outcomes.size();
        IntStream rows =
                size <= 20 * POOL ? Arrays.stream(Shuffle.permutation(size, random)) : random.ints(20L * POOL, 0, size);
        return rows.mapToObj(outcomes::get).distinct().limit(POOL).toList();
    }

    private static List<Outcome> composed(Domain domain, Pins pins, RandomGenerator random) {
        return Stream.generate(() -> domain.typical(IntStream.range(0, domain.size())
                        .map(a -> pins.excluded().contains(a)
                                ? 0
                                : random.nextInt(domain.question(a).size()))
                        .toArray()))
                .limit(20L * POOL)
                .distinct()
                .limit(POOL)
                .toList();
    }
}
