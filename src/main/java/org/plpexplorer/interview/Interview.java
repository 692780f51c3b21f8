package org.plpexplorer.interview;

import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.learn.Settings;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Pins;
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
 */
public record Interview(
        Tree tree,
        Optional<Prompt> question,
        boolean settled,
        double agreement,
        List<String> doubts,
        Weighing weighing, boolean tradesOff) {
    private static final double SETTLED = 0.9;
    private static final double ENOUGH = 0.96;

    /** How many times likelier the answers are by points than by trees, as logarithms. Up to the first, trees may be right. */
    private static final double PLAUSIBLE = 1;

    private static final double CONVINCING = 3;
    private static final int FEWEST_FOR_TRADE_OFF = 10;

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
        Committee committee = new Committee(drawn, pool.withLeadersOf(likeliest, progress), progress);
        Tree best = Variants.tidied(
                pool.hasShortlist() ? Variants.mostTrusted(likeliest, drawn, dataset, committee) : likeliest, said);

        Weighing rival = Weighing.of(answers, pool.sample(), pins);
        double against = rival.evidence() - posterior.evidence();
        boolean trusted = against < PLAUSIBLE
                && committee.trustIn(best.root()) >= SETTLED
                && best.questions().stream()
                        .map(Question::attribute)
                        .allMatch(attribute -> attribute == pins.root() || committee.trustIn(attribute) >= SETTLED);
        Questioner questioner = new Questioner(committee, said, pool.isComposed());
        Optional<Prompt> onLeaders =
                !pool.hasShortlist() ? Optional.empty() : trusted ? questioner.toConfirm(best) : questioner.onLeaders();
        return new Interview(
                best,
                onLeaders
                        .or(() -> questioner.onAll(random))
                        .map(question -> random.nextBoolean() ? question : question.swapped()),
                pool.hasShortlist() && trusted && onLeaders.isEmpty(),
                onLeaders.isPresent() ? 0 : committee.agreementWith(best.root(), random),
                Uncertainty.about(best, drawn.stream().map(Posterior.Draw::root).toList()),
                rival, against > CONVINCING && dataset.judgments().size() >= FEWEST_FOR_TRADE_OFF && rival.attributes().size() > 1);
    }

    /** The attributes that the person weighs against each other, as no tree does, if that is evident. */
public Optional<List<String>> tradeOff() { return Optional.of(weighing.attributes()).filter(any -> tradesOff); }

/** The recipe for a model that can trade off, kept to the attributes that count. */
public Recipe recipeFor(Settings settings) { return new Recipe(settings.withPins(weighing.pins()), Protocol.NONE, Settings.DEFAULT_SEED); }

/** Whether more questions would add little to the whole ranking. */
    public boolean enough() {
        return agreement >= ENOUGH;
    }
}
