package org.plpexplorer.experiment;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.analysis.Examiner;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.analysis.Version;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Items;
import org.plpexplorer.data.Split;
import org.plpexplorer.data.Tally;
import org.plpexplorer.learn.Learned;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Model;
import org.plpexplorer.task.Progress;

/** One repeat of an experiment on one dataset: it learns each model and takes its reading. */
final class Trial {
    private final Experiment experiment;
    private final Subject subject;

    private final int dataset;

    private final boolean thorough;
    private final Progress progress;
    private final Repeat repeat;
    private final Examiner examiner;

    private record Timed(Learned<? extends Model> learned, double seconds, boolean cutShort) {}

    /** @param thorough whether forests also get their training accuracy and their single tree */
    Trial(Experiment experiment, Subject subject, int dataset, Repeat repeat, boolean thorough, Progress progress) {
        this.experiment = experiment;
        this.subject = subject;

        this.dataset = dataset;

        this.thorough = thorough;
        // Only cancelling is passed on. A learner that was told to finish early would be measured as if it had
        // finished.
        this.progress = new Progress() {
            @Override
            public void report(double fraction, String doing) {}

            @Override
            public boolean cancelled() {
                return progress.cancelled();
            }
        };
        this.repeat = repeat;
        this.examiner = new Examiner(
                repeat.split().test(), experiment.protocol() == Protocol.OUTCOMES ? repeat.items() : Items.NONE);
    }

    /** Takes every reading, and says after each model what share of the trial it was. */
    void run(int[] sizes, Consumer<Reading> readings, DoubleConsumer advanced) {
        if (repeat.available() < (experiment.kind() == Experiment.Kind.TRAINING_SIZE ? sizes[sizes.length - 1] : 1)) {
            advanced.accept(1);
            return;
        }
        int learners = experiment.contenders().size();
        for (int i = 0; i < subject.lines().size(); i++) {
            readings.accept(reading(
                    learners + i,
                    Reading.WHOLE,
                    examiner.ofTiers(subject.lines().get(i).tiers()),
                    Tally.ZERO,
                    Double.NaN,
                    Double.NaN,
                    false));
        }
        if (experiment.kind() == Experiment.Kind.TRAINING_SIZE) {
            PairDraw draw = repeat.draw(sizes[sizes.length - 1], progress);
            for (int size : sizes) {
                // Without the other rows, learning costs the same in a table of any size.
                Examples train = draw.first(size).withoutOtherRows();
                for (int entry = 0; entry < learners; entry++) {
                    readings.accept(read(entry, experiment.contenders().get(entry), size, train));
                    advanced.accept(1.0 / learners / sizes.length);
                }
            }
            return;
        }
        for (int entry = 0; entry < learners; entry++) {
            Contender contender = experiment.contenders().get(entry);
            if (experiment.kind() == Experiment.Kind.FOREST_SIZE && contender.forest()) {
                readForests(entry, (Contender.Learner) contender, sizes, readings);
            } else {
                readings.accept(
                        read(entry, contender, Reading.WHOLE, repeat.split().train()));
            }
            advanced.accept(1.0 / learners);
        }
    }

    private Reading read(int entry, Contender contender, int size, Examples train) {
        progress.check();

        if (contender instanceof Contender.Learner learner) {
            Timed timed = learn(learner, train);
            Model model = timed.learned().model();
            // A curve's drawn pairs are counted exactly, for the paper's test is found by subtracting them.
            Tally trained = model.asForest()
                    .filter(any -> size == Reading.WHOLE)
                    .map(forest ->
                            trained(forest, new int[] {forest.members().size()}).get(0))
                    .orElseGet(() -> Accuracy.of(model, train, progress));
            Examiner.Grade tested = examiner.of(model, progress);
            return reading(entry, size, tested, trained, (double) model.size(), timed.seconds(), timed.cutShort());
        }
        long start = System.nanoTime();
        DecisionTree tree = new DecisionTree(train, repeat.learnerSeed(), progress);
        double seconds = (System.nanoTime() - start) / 1e9;
        Tally trained = tree.grade(new Examiner(train, Items.NONE), progress).tally();
        return reading(entry, size, tree.grade(examiner, progress), trained, tree.size(), seconds, false);
    }

    /**
     * One forest gives the whole curve, as a smaller forest is the start of a larger one. Its time is shared out by the
     * tree. A forest that is complete with fewer trees, as the additive model is, stands for the larger sizes too.
     */
    private void readForests(int entry, Contender.Learner learner, int[] wanted, Consumer<Reading> readings) {
        Split split = repeat.split();
        if (thorough) {
            readings.accept(read(entry, learner.single(), Reading.WHOLE, split.train()));
        }
        Timed timed = learn(learner.withTrees(wanted[wanted.length - 1]), split.train());
        Forest forest = timed.learned().model().asForest().orElseThrow();
        int trees = forest.members().size();
        int[] reached = Arrays.stream(wanted)
                .filter(size -> size <= trees || !timed.cutShort())
                .toArray();
        int[] prefixes = Arrays.stream(reached)
                .map(size -> Math.min(size, trees))
                .distinct()
                .toArray();
        List<Examiner.Grade> tested = examiner.ofPrefixes(forest, prefixes, progress);
        List<Tally> trained = trained(forest, prefixes);
        for (int i = 0; i < reached.length; i++) {
            int prefix = Math.min(i, prefixes.length - 1);
            readings.accept(reading(
                    entry,
                    reached[i],
                    tested.get(prefix),
                    trained.get(prefix),
                    forest.members().subList(0, prefixes[prefix]).stream()
                            .mapToDouble(member -> member.tree().size())
                            .sum(),
                    timed.seconds() * prefixes[prefix] / trees,
                    timed.cutShort()));
        }
    }

    /** The training pairs are five times the test pairs, so a vote on all of them would take most of the time. */
    private List<Tally> trained(Forest forest, int[] prefixes) {
        Examples train = repeat.split().train();
        return thorough
                ? Accuracy.ofPrefixes(
                        forest, prefixes, forest.rule().sumsPoints() ? train : Accuracy.sampleOf(train), progress)
                : Collections.nCopies(prefixes.length, Tally.ZERO);
    }

    private Reading reading(
            int entry,
            int size,
            Examiner.Grade tested,
            Tally trained,
            double modelSize,
            double seconds,
            boolean cutShort) {
        Tally test = repeat.heldOut(tested.tally(), trained);
        return new Reading(
                dataset,
                entry,
                size,
                repeat.number(),
                test.accuracy(),
                test.undecided() / test.total(),
                trained.accuracy(),
                modelSize,
                seconds,
                cutShort,
                tested.influence());
    }

    private Timed learn(Contender.Learner learner, Examples train) {
        long start = System.nanoTime();
        Learned<? extends Model> learned = Learners.learn(train, pinned(learner), repeat.learnerSeed(), progress);
        double seconds = (System.nanoTime() - start) / 1e9;
        return new Timed(
                learned,
                seconds,
                learner.searches()
                        && !learned.optimal()
                        && seconds >= learner.settings().timeLimit());
    }

    private Settings pinned(Contender.Learner learner) {
        return learner.settings().withPins(subject.pins());
    }

    /** Learns again the model that a learner had at a size in this repeat. */
    Trained model(Contender.Learner learner, int size) {
        Contender.Learner sized = experiment.kind() != Experiment.Kind.FOREST_SIZE
                ? learner
                : size == Reading.WHOLE && learner.forest() ? learner.single() : learner.withTrees(size);
        Examples train = experiment.kind() == Experiment.Kind.TRAINING_SIZE
                ? repeat.draw(size, progress).first(size).withoutOtherRows()
                : repeat.split().train();
        Timed timed = learn(sized, train);
        Model model = timed.learned().model();
        Tally trained = Accuracy.of(model, train, progress);
        return new Trained(
                model,
                new Provenance(
                        new Recipe(pinned(sized), experiment.protocol(), experiment.seedOf(repeat.number())),
                        Fingerprint.of(subject.examples()),
                        Version.NUMBER,
                        trained,
                        new Estimate(
                                repeat.heldOut(Accuracy.of(model, repeat.split().test(), progress), trained),
                                Trained.margin(model, repeat.split(), repeat.items(), progress)),
                        Optional.empty(),
                        timed.learned().gap(),
                        timed.seconds(),
                        Optional.empty()));
    }
}
