package org.plpexplorer.experiment;

import java.util.List;
import java.util.stream.Stream;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.table.Words;

/** Something that learns in an experiment. It is the same for every dataset, so it has no pins. */
public sealed interface Contender {

    /** Its name on the command line and in files, such as {@code bagged-exact-uiup:trees=500}. */
    String key();

    String title();

    /** Whether it learns a forest. */
    default boolean forest() {
        return this instanceof Learner learner && learner.settings().isForest();
    }

    /** How many pairs each of its trees learns from, if it bags them; otherwise 0. */
    default int sample() {
        return this instanceof Learner learner && learner.settings().ensemble() == Settings.Ensemble.BAGGED
                ? learner.settings().sample()
                : 0;
    }

    /** The decision tree that the paper compares against. */
    record Baseline() implements Contender {
        private static final String KEY = "decision-tree";

        @Override
        public String key() {
            return KEY;
        }

        @Override
        public String title() {
            return "Decision tree";
        }
    }

    /** One of our learners. */
    record Learner(Settings settings) implements Contender {
        public Learner {
            settings = LearnerKeys.plain(settings);
        }

        @Override
        public String key() {
            List<String> options = LearnerKeys.options(settings);
            return LearnerKeys.name(settings) + (options.isEmpty() ? "" : ":" + String.join(",", options));
        }

        @Override
        public String title() {
            List<String> options = LearnerKeys.options(settings);
            return settings.title()
                    + (options.isEmpty()
                            ? ""
                            : " ("
                                    + String.join(", ", options)
                                            .replaceFirst("trees=(\\d+)", "$1 trees")
                                            .replace('=', ' ')
                                    + ")");
        }

        /** Whether a time limit can cut it short. */
        boolean searches() {
            return settings.searches();
        }

        /** With another number of trees, if it learns a forest. */
        public Learner withTrees(int trees) {
            return new Learner(settings.withTrees(trees));
        }

        /** With the time limit that its key leaves unsaid. */
        public Learner withUsualTimeLimit() {
            return new Learner(
                    settings.withTimeLimit(LearnerKeys.usual(settings).timeLimit()));
        }

        /** The single tree that its forest is measured against. */
        Learner single() {
            return new Learner(
                    settings.ensemble().scored() ? Settings.DEFAULT : Settings.of(settings.shape(), settings.method()));
        }
    }

    static Contender of(String key) {
        return Words.key(key).equals(Baseline.KEY) ? new Baseline() : new Learner(LearnerKeys.parse(key));
    }

    static List<Contender> all(String... keys) {
        return Stream.of(keys).map(Contender::of).toList();
    }
}
