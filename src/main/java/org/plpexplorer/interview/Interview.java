package org.plpexplorer.interview;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

/**
 * What a person's answers show so far, and what to ask next. It depends on their answers, pins and must-haves, never on
 * the examples that came with the dataset, and is the same for the same answers.
 *
 * @param tree the best tree so far
 * @param question empty if the trees that fit agree on every pair that is left to ask
 * @param settled whether more questions would hardly change the first three rows, or the attributes in the tree
 * @param agreement the share of pairs on which the trees that fit agree with the best one, on average; 0 while the questions are about the first few
 * @param doubts what is not yet sure, as clauses such as "whether Colour matters"
 * @param tradeOff the attributes that the person weighs against each other, as no tree does, if that is evident
 * @param weighed what keeps a learner of points to the attributes that count, and to their directions
 */
public record Interview(
        Tree tree,
        Optional<Prompt> question,
        boolean settled,
        double agreement,
        List<String> doubts,
        Optional<List<String>> tradeOff,
        Pins weighed) {
    private static final double SETTLED = 0.9;
    private static final double SURE_OF_ATTRIBUTE = 0.98;
    private static final double ENOUGH = 0.96;

    /** Log-odds of adding up points against a tree. Below the first a tree can be settled; above the second it is refuted. */
    private static final double PLAUSIBLE = 1;

    private static final double CONVINCING = 3.5;
    private static final int FEWEST_FOR_TRADE_OFF = 9;

    public Interview {
        doubts = List.copyOf(doubts);
    }

    /** Asks about the dataset's rows, or about composed outcomes if it does not have two different rows. */
    public static Interview of(Dataset dataset, Progress progress) {
        List<Judgment> said = dataset.party().current().answers();
        RandomGenerator random = new SplittableRandom(dataset.judgments().size());
        Answers answers = new Answers(dataset.domain(), said);
        Pool pool = Pool.of(dataset);
        Pins pins = dataset.pins();
        Posterior posterior = new Posterior(answers, Maxims.of(answers, pool.sample(), pins, progress), pins, progress);
        Tree likeliest = new Tree(dataset.domain(), posterior.best());
        List<Posterior.Draw> drawn = Stream.generate(() -> posterior.draw(random))
                .limit(Committee.TREES)
                .toList();
        Weighing rival = Weighing.of(answers, pool.sample(), pins);
        double against = rival.evidence() - posterior.evidence();
        boolean weighable = dataset.judgments().size() >= FEWEST_FOR_TRADE_OFF
                && rival.attributes().size() > 1;
        // Part of the committee adds up points instead, so that some questions tell such people from trees.
        int seats =
                weighable ? (int) (Committee.TREES * Math.min(0.5, 1 / (1 + Math.exp(PLAUSIBLE - against) * 4))) : 0;
        Outcomes rows = pool.withLeadersOf(likeliest, progress);
        Committee committee = new Committee(drawn, rival.best().draw(seats, rows, random), rows, progress);
        Tree best = Variants.tidied(
                Variants.completed(
                        pool.hasShortlist() ? Variants.mostTrusted(likeliest, drawn, dataset, committee) : likeliest,
                        dataset),
                said);

        double trust = against < PLAUSIBLE ? committee.trustIn(best.root()) : 0;
        boolean sure = best.questions().stream()
                .map(Question::attribute)
                .allMatch(attribute -> attribute == pins.root() || committee.trustIn(attribute) >= SURE_OF_ATTRIBUTE);
        Questioner questioner = new Questioner(committee, said, pool.isComposed());
        Optional<Prompt> onLeaders = !pool.hasShortlist()
                ? Optional.empty()
                : trust < SETTLED
                        ? questioner.onLeaders()
                        : sure ? questioner.toConfirm(best) : questioner.onAttributes(random);
        return new Interview(
                best,
                onLeaders
                        .or(() -> questioner.onAll(random))
                        .map(question -> random.nextBoolean() ? question : question.swapped()),
                pool.hasShortlist() && trust >= SETTLED && sure && onLeaders.isEmpty(),
                onLeaders.isPresent() ? 0 : committee.agreementWith(best.root(), random),
                Uncertainty.about(best, drawn.stream().map(Posterior.Draw::root).toList()),
                Optional.of(rival.attributes()).filter(any -> weighable && against > CONVINCING),
                rival.pins());
    }

    /** The recipe for a model that can trade off, kept to the attributes that count. */
    public Recipe recipeFor(Settings settings) {
        return new Recipe(settings.withPins(weighed), Protocol.NONE, Settings.DEFAULT_SEED);
    }

    /** Whether more questions would add little to the whole ranking. */
    public boolean enough() {
        return agreement >= ENOUGH;
    }
}
