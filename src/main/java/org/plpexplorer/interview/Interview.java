package org.plpexplorer.interview;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/**
 * What a person's answers show so far, and what to ask next. It depends on their answers, pins and must-haves, never on
 * the examples that came with the dataset, and is the same for the same answers.
 *
 * @param tree the best tree so far
 * @param question empty if the trees that fit agree on every pair that is left to ask
 * @param settled whether more questions would hardly change the first three rows, or the attributes in the tree
 * @param agreement the share of pairs on which those trees agree with the best one, on average
 * @param doubts what is not yet sure, as clauses such as "whether Colour matters"
 */
public record Interview(
        Tree tree,
        Optional<Prompt> question,
        boolean settled,
        double agreement,
        List<String> doubts,
        Optional<TradeOff> tradeOff) {
    private static final double SETTLED = 0.9;
    private static final double ENOUGH = 0.96;

    /** How many times likelier the answers are by points than by trees, as logarithms. Up to the first, trees may be right. */
    private static final double PLAUSIBLE = 1;

    private static final double CONVINCING = 3;
    private static final int FEWEST_FOR_TRADE_OFF = 10;

    /** People cannot weigh more differences than this. Only composed outcomes can be kept to it. */
    private static final int MOST_DIFFERENCES = 8;

    /** Who named the deciding attribute in one of so many latest answers is expected to do so again. */
    private static final int RECENT = 3;

    public Interview {
        doubts = List.copyOf(doubts);
    }

    /** Asks about the dataset's rows, or about composed outcomes if it does not have two different rows. */
    public static Interview of(Dataset dataset, Progress progress) {
        List<Judgment> said = dataset.party().current().answers();
        RandomGenerator random = new SplittableRandom(dataset.judgments().size());
        Answers answers = new Answers(dataset.domain(), said);
        Pool pool = Pool.of(dataset);
        Posterior posterior = new Posterior(
                answers, Maxims.of(answers, pool.sample(), dataset.pins(), progress), dataset.pins(), progress);
        Tree plain = new Tree(dataset.domain(), posterior.best());
        List<Posterior.Draw> drawn = Stream.generate(() -> posterior.draw(random))
                .limit(Committee.TREES)
                .toList();
        Committee committee = new Committee(drawn, pool.withLeadersOf(plain, progress), progress);
        Tree best = pool.hasShortlist() ? Variants.mostTrusted(plain, drawn, dataset, committee) : plain;
        PointSums rival = new PointSums(answers, pool.sample());
        double against = rival.evidence() - posterior.evidence();

        boolean settled = pool.hasShortlist()
                && against < PLAUSIBLE
                && committee.trustIn(best.root()) >= SETTLED
                && best.questions().stream()
                        .allMatch(question ->
                                question.attribute() == dataset.pins().root()
                                        || committee.trustIn(question.attribute()) >= SETTLED);
        boolean naming = said.isEmpty()
                || said.stream()
                        .skip(Math.max(0, said.size() - RECENT))
                        .anyMatch(answer -> !answer.reason().isEmpty());
        Function<Stream<Prompt>, Optional<Prompt>> firstNew = questions -> questions
                .map(question -> pool.isComposed() ? committee.simplified(question, MOST_DIFFERENCES) : question)
                .filter(question -> said.stream().noneMatch(question::isAnsweredBy))
                .findFirst();
        Optional<Prompt> next = (pool.hasShortlist() && !settled
                        ? firstNew.apply(committee.questionsOnLeaders(naming))
                        : Optional.<Prompt>empty())
                .or(() -> firstNew.apply(committee.questionsOnAll(naming, random)));
        return new Interview(
                best,
                next.map(question -> random.nextBoolean() ? question : question.swapped()),
                settled,
                committee.agreementWith(best.root(), random),
                Uncertainty.about(best, drawn.stream().map(Posterior.Draw::root).toList()),
                rival.heaviest().filter(any -> against > CONVINCING && answers.size() >= FEWEST_FOR_TRADE_OFF));
    }

    /** Whether more questions would add little to the whole ranking. */
    public boolean enough() {
        return agreement >= ENOUGH;
    }
}
