package org.plpexplorer.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Questions;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Tally;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.io.picture.PictureFormat;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.task.Progress;

class LayoutTest {
    @Property(seed = "1")
    void noTwoBoxesOverlapInAnyLayout(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = new Domain(Fixtures.domain(random, 4, 4).attributes().stream()
                .map(a -> new Attribute(
                        a.name() + "w".repeat(random.nextInt(60)),
                        a.values().stream()
                                .map(v -> v + "m".repeat(random.nextInt(40)))
                                .toList()))
                .toList());
        Tree tree = random.nextBoolean()
                ? Fixtures.tree(random, domain)
                : Questions.tree(random, random.nextBoolean() ? domain : Questions.domain(random, 3));
        Examples examples = Questions.rated(random, tree.domain(), 20);
        Evidence evidence = new Evidence(tree, examples);
        Style style = Style.values()[random.nextInt(2)];
        assertApart(style.layOut(tree, Folding.NONE, evidence));
        assertApart(style.layOut(tree, Folding.toDepth(random.nextInt(3)), evidence));
        assertApart(style.layOut(tree, style.foldToFit(tree, 900, 400, evidence), evidence));
        Collapse.of(tree)
                .ifPresent(collapsed -> assertApart(ChainLayout.of(collapsed, new Evidence(collapsed, examples))));
    }

    @Property(seed = "2")
    void theEvidenceOnTheCardsAddsUpToTheTreesTally(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = Fixtures.domain(random, 4, 3);
        Tree tree = Fixtures.tree(random, domain);
        Examples examples = Fixtures.rated(random, domain, 40);
        Tally whole = Accuracy.of(tree, examples);
        List<Picture> pictures =
                new ArrayList<>(List.of(Style.SIDEWAYS.layOut(tree, Folding.NONE, new Evidence(tree, examples))));
        Collapse.of(tree)
                .ifPresent(collapsed -> pictures.add(ChainLayout.of(collapsed, new Evidence(collapsed, examples))));
        for (Picture picture : pictures) {
            Tally sum = picture.boxes().stream()
                    .flatMap(box -> box instanceof TableBox table
                            ? table.lines.stream().map(TableBox.Line::evidence)
                            : box instanceof CardBox card ? Stream.of(card.content.evidence()) : Stream.<Tally>empty())
                    .reduce(Tally.ZERO, Tally::plus);
            assertThat(List.of(sum.correct(), sum.wrong())).containsExactly(whole.correct(), whole.wrong());
        }
    }

    @Test
    void aSmallTreeShrinksALittleBeforeItFolds() {
        Picture whole = Style.SIDEWAYS.layOut(Fixtures.FIGURE_1, Folding.NONE, null);
        assertThat(Style.SIDEWAYS.foldToFit(Fixtures.FIGURE_1, 0.8 * whole.width(), 0.8 * whole.height(), null))
                .isEqualTo(Folding.NONE);
        assertThat(Style.SIDEWAYS.foldToFit(Fixtures.FIGURE_1, 0.5 * whole.width(), 0.5 * whole.height(), null))
                .isNotEqualTo(Folding.NONE);
    }

    @Test
    void oneExampleDoesNotMarkTheRestOfATreeAsUnsupported() {
        Examples one = Examples.rated(
                Outcomes.of(Fixtures.CARS, List.of(Outcome.of(0, 0, 0, 0), Outcome.of(1, 0, 0, 0))),
                Ratings.of(new int[] {0, 1}));
        assertThat(Style.SIDEWAYS
                        .layOut(Fixtures.FIGURE_1, Folding.NONE, new Evidence(Fixtures.FIGURE_1, one))
                        .boxes())
                .filteredOn(box -> box instanceof CardBox card && card.content.evidence() != null)
                .extracting(Box::address)
                .containsExactly(NodeAddress.ROOT);
    }

    @Test
    void aHugeTreeOpensFoldedToTheRoomAndItsFoldsSayWhatTheyHide() {
        Tree chain = Fixtures.hugeChain();
        Picture picture = Style.SIDEWAYS.layOut(chain, Style.SIDEWAYS.foldToFit(chain, 800, 520, null), null);
        assertThat(picture.width()).isLessThanOrEqualTo(800);
        assertThat(picture.height()).isBetween(400.0, 520.0);
        assertThat(Style.SIDEWAYS.layOut(chain, Folding.toDepth(1), null).boxes())
                .filteredOn(Box.Fold.class::isInstance)
                .extracting(box -> ((Box.Fold) box).label())
                .containsOnly("A1 and 87,380 more");
        assertThatThrownBy(() -> Style.SIDEWAYS.layOut(chain, Folding.NONE, null))
                .hasMessageContaining("too many to draw");
        assertThat(TreeLayout.deepestDrawable(chain)).isEqualTo(8);
    }

    private static void assertApart(Picture picture) {
        List<Box> boxes = picture.boxes();
        for (int i = 0; i < boxes.size(); i++) {
            Rectangle2D box = boxes.get(i).bounds();
            assertThat(new Rectangle2D.Double(0, 0, picture.width(), picture.height()).contains(box))
                    .isTrue();
            assertThat(boxes.subList(0, i).stream()
                            .noneMatch(other -> other.bounds().intersects(box)))
                    .isTrue();
            List<Rectangle2D> parts = Stream.concat(
                            boxes.get(i).slots().stream().map(Box.Slot::area),
                            boxes.get(i).strip().map(SpreadStrip::area).stream())
                    .toList();
            IntStream.range(0, parts.size())
                    .forEach(part ->
                            assertThat(parts.subList(0, part)).noneMatch(other -> other.intersects(parts.get(part))));
            assertThat(parts).allMatch(box::contains);
        }
    }

    @Test
    void aDashedCardSaysWhyItIsDashed() {
        Examples examples = Fixtures.ratedBy(Fixtures.FIGURE_1);
        Tree tree = new NodeEdits(Fixtures.reordered(Fixtures.car(0, 0), 1, 0))
                .split(Fixtures.car(0, 1).and(Fixtures.car(2, 0)), Fixtures.preference(1, Order.natural(2)))
                .tree();
        Picture picture = Style.SIDEWAYS.layOut(tree, Folding.NONE, new Evidence(tree, examples));
        assertThat(PictureFormat.svg(new Poster(picture, Palette.LIGHT), Progress.NONE))
                .containsOnlyOnce("no evidence")
                .containsOnlyOnce("contradicted");
    }
}
