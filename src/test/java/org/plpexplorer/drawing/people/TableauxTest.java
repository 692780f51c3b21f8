package org.plpexplorer.drawing.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Studies;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Tasks;
import org.plpexplorer.drawing.Diagram;
import org.plpexplorer.drawing.Palette;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.explain.people.MarketShare;
import org.plpexplorer.explain.people.PeopleSummary;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

class TableauxTest {
    private static final Dataset STUDY = Studies.twoKinds();
    private static final Forest FOREST = Trained.eachPerson(
                    STUDY, new Recipe(Settings.DEFAULT, Protocol.NONE, 1), 2, Progress.NONE)
            .model()
            .asForest()
            .orElseThrow();
    private static final Crowd CROWD = FOREST.asCrowd().orElseThrow();
    private static final PeopleSummary SUMMARY = PeopleSummary.of(FOREST, STUDY, Progress.NONE);

    @Test
    void segmentsSayTheirSizeAndWhatSetsThemApart() {
        Tableau segments = CrowdTableaux.segments(SUMMARY, CROWD, STUDY, Progress.NONE);
        assertThat(segments.spoken()).contains("10 people, 50%", "Lowest price first", "Bolt first", "age");
        assertThat(segments.table().get().rows()).extracting(row -> row.get(1)).containsExactly("10", "10");
    }

    @Test
    void aPersonsChoiceIsSetAgainstTheTreesBestOtherAlternative() {
        Portrait thrifty = Portrait.of(0, FOREST, SUMMARY, STUDY, Progress.NONE);
        Tasks tasks = STUDY.people().get(0).examples().tasks();
        for (int task = 0; task < Studies.TASKS; task++) {
            double[] prices = Arrays.stream(tasks.rowsOf(task))
                    .mapToDouble(row -> STUDY.outcomes().number(row, 1))
                    .sorted()
                    .toArray();
            assertThat(thrifty.choices().get(task).chosen().outcome().number(1)).isEqualTo(prices[0]);
            assertThat(thrifty.choices().get(task).rival().outcome().number(1)).isEqualTo(prices[1]);
        }
        assertThat(thrifty.choices().get(0).chosen().name()).matches("(Acme|Bolt|Cora), price \\d+");
        assertThat(thrifty.tableau(2).title() + thrifty.tableau(2).spoken()).containsOnlyOnce(thrifty.name());
        assertThat(thrifty.tableau(2).spoken())
                .contains("agrees with 12 of their 12 choices", "Choice 3", "A beats B: price comes first");
    }

    @Test
    void cuttingAPriceWinsTheThriftyHalf() {
        Market start = Market.of(Optional.empty(), STUDY);
        NamedOutcome acme = start.products().get(0);
        Function<Integer, List<MarketShare>> at = price -> start.with(
                        0, acme.changedTo(STUDY.domain(), acme.outcome().withNumber(1, price)))
                .shares(CROWD, Progress.NONE);
        assertThat(at.apply(39).get(0).share()).isLessThan(0.1);
        assertThat(at.apply(5).get(0).share()).isBetween(0.4, 0.6);
        assertThat(CrowdTableaux.shares(start, at.apply(5), at.apply(39)).spoken())
                .containsPattern("1\\. Acme [^(]*\\(\\+");
    }

    @Test
    void sharesInPrintSayWhatTheProductsAreUnderOneTitle() {
        Market market = Market.of(Optional.empty(), STUDY);
        Tableau printed = CrowdTableaux.sharesInPrint(market, CROWD, market.shares(CROWD, Progress.NONE));

        assertThat(printed.spoken()).doesNotContain(printed.title()).containsPattern("1\\. Acme .* Acme, price \\d+");
    }

    @Test
    void anEmptyTreeIsOutlinedInWords() {
        assertThat(CrowdTableaux.outline(new Tree(STUDY.domain(), Node.LEAF))).startsWith("None");
    }

    @Test
    void tilesNeverOverlapOrLeaveThePicture() {
        for (Tableau tableau : List.of(
                CrowdTableaux.segments(SUMMARY, CROWD, STUDY, Progress.NONE), CrowdTableaux.priorities(SUMMARY))) {
            for (double width : new double[] {260, 624, 1_400}) {
                Diagram diagram = tableau.diagram(width, Palette.LIGHT);
                List<Rectangle2D> areas =
                        diagram.spots().stream().map(Diagram.Spot::area).toList();
                assertThat(areas).hasSameSizeAs(tableau.tiles()).allSatisfy(area -> {
                    assertThat(new Rectangle2D.Double(0, 0, width, diagram.height()).contains(area))
                            .isTrue();
                    assertThat(areas.stream().filter(area::intersects)).hasSize(1);
                });
            }
        }
    }

    @Test
    void anAddedProductShowsWhomItTakesItsShareFrom() {
        Market two = Market.of(Optional.empty(), STUDY).without(2);
        Market three = two.plusOne();
        List<MarketShare> before = two.shares(CROWD, Progress.NONE);
        assertThat(CrowdTableaux.shares(three, three.shares(CROWD, Progress.NONE), before)
                        .spoken())
                .containsPattern("2\\. Bolt [^(]*\\([-−].*3\\. Bolt \\(2\\) [^(]*\\(\\+");
    }
}
