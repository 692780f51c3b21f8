package org.plpexplorer.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Questions;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.analysis.Reasons;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Source;
import org.plpexplorer.drawing.Folding;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.drawing.Poster;
import org.plpexplorer.drawing.Style;
import org.plpexplorer.drawing.TreePicture;
import org.plpexplorer.explain.advice.BestEdit;
import org.plpexplorer.explain.advice.Objection;
import org.plpexplorer.explain.advice.Relearning;
import org.plpexplorer.explain.advice.WhatIf;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

/** Rows with blanks and with values that the tree has never seen, in the paper's trees and in general ones. */
class UnknownValuesTest {
    private record Trial(Tree tree, Dataset dataset, Outcome first, Outcome second) {
        static Trial of(long seed) {
            SplittableRandom random = new SplittableRandom(seed);
            Tree tree = random.nextBoolean()
                    ? Fixtures.tree(random, Fixtures.domain(random, 4, 3))
                    : Questions.tree(random, Questions.domain(random, 4));
            Examples examples = Questions.rated(random, tree.domain(), 30);
            int unknown = random.nextInt(tree.domain().size());
            return new Trial(
                    tree,
                    new Dataset("Data", Source.NONE, examples),
                    examples.outcomes().get(0).with(unknown, Attribute.UNSEEN),
                    random.nextBoolean()
                            ? examples.outcomes().get(1).with(unknown, Attribute.UNSEEN)
                            : examples.outcomes().get(1));
        }

        double correct(Tree other) {
            return Accuracy.of(other, dataset.examples(), Progress.NONE).correct();
        }
    }

    @Test
    void anObjectionAboutTwoRowsOfAnUnknownBodyTypeHasNoEdit() {
        Dataset cars = new Dataset("Cars", Source.NONE, Fixtures.ratedBy(Fixtures.FIGURE_1));
        Outcome ford = Fixtures.FORD_SEDAN.with(0, Attribute.UNSEEN);
        Outcome honda = Fixtures.HONDA_SEDAN.with(0, Attribute.UNSEEN);
        assertThat(Objection.remedies(Fixtures.FIGURE_1, ford, honda, cars, Progress.NONE))
                .isEmpty();
    }

    @Property(seed = "1", tries = 400)
    void theEditForAnObjectionHonoursIt(@ForAll long seed) {
        Trial trial = Trial.of(seed);
        Objection.remedies(trial.tree, trial.first, trial.second, trial.dataset, Progress.NONE)
                .forEach(offer -> assertThat(offer.suggestion().edit().tree().verdict(trial.first, trial.second))
                        .isEqualTo(Verdict.BETTER));
    }

    @Property(seed = "2", tries = 400)
    void theChangeThatWouldWinDoes(@ForAll long seed) {
        Trial trial = Trial.of(seed);
        WhatIf.of(trial.tree, trial.first, trial.second)
                .ifPresent(change -> assertThat(trial.tree.verdict(change.outcome(), trial.second))
                        .isEqualTo(Verdict.BETTER));
        WhatIf.of(trial.tree, trial.second, trial.first)
                .ifPresent(change -> assertThat(trial.tree.verdict(change.outcome(), trial.first))
                        .isEqualTo(Verdict.BETTER));
    }

    @Property(seed = "3", tries = 400)
    void theBestEditGainsWhatItSays(@ForAll long seed) {
        Trial trial = Trial.of(seed);
        BestEdit.find(trial.tree, trial.dataset, Set.of(), Progress.NONE)
                .ifPresent(best -> assertThat(trial.correct(best.edit().tree()) - trial.correct(trial.tree))
                        .isPositive()
                        .isEqualTo(best.gain()));
    }

    @Property(seed = "4", tries = 400)
    void theEvidenceOfAChainsTablesAddsUpToItsAccuracy(@ForAll long seed) {
        Trial trial = Trial.of(seed);
        Collapse.asShown(trial.tree).ifPresent(chain -> {
            Evidence evidence = new Evidence(chain, trial.dataset.examples());
            assertThat(IntStream.range(0, chain.tables().size())
                            .mapToDouble(table -> evidence.ofTable(table).correct())
                            .sum())
                    .isEqualTo(trial.correct(chain));
        });
    }

    @Property(seed = "5", tries = 60)
    void aComparisonIsDrawnWithItsReason(@ForAll long seed) {
        Trial trial = Trial.of(seed);
        NamedOutcome first = NamedOutcome.of(trial.tree.domain(), trial.first);
        NamedOutcome second = NamedOutcome.of(trial.tree.domain(), trial.second);
        for (boolean collapsed : List.of(false, trial.tree.isChain())) {
            Poster poster = new TreePicture(
                            trial.tree,
                            collapsed,
                            Style.SIDEWAYS,
                            Folding.toDepth(1),
                            new Evidence(trial.tree, trial.dataset.examples()),
                            List.of(),
                            Palette.LIGHT)
                    .comparing(first, second);
            assertThat(PictureFormat.svg(poster, Progress.NONE))
                    .contains(Reasons.of(trial.tree, first, second).reason().substring(0, 12));
        }
    }

    @Property(seed = "6", tries = 400)
    void relearningKeepsWhatIsPinned(@ForAll long seed) {
        Trial trial = Trial.of(seed);
        Tree after = new Relearning(trial.tree, trial.dataset, Settings.DEFAULT, Progress.NONE)
                .allBut(Set.of(NodeAddress.ROOT))
                .tree();
        trial.tree
                .preferenceAt(NodeAddress.ROOT, 0)
                .ifPresent(root ->
                        assertThat(after.preferenceAt(NodeAddress.ROOT, 0)).contains(root));
    }
}
