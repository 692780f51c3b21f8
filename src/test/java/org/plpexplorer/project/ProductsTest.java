package org.plpexplorer.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.Studies;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.task.Progress;

class ProductsTest {
    private static final Dataset STUDY = Studies.twoKinds();
    private static final Domain DOMAIN = STUDY.domain();
    private static final Market MARKET = Market.of(Optional.empty(), STUDY);

    private static List<Outcome> outcomes(Market market) {
        return market.products().stream().map(NamedOutcome::outcome).toList();
    }

    @Test
    void theyComeBackFromAFileAndFollowARenamedColumn(@TempDir Path folder) {
        NamedOutcome first = MARKET.products().get(0);
        Market composed =
                MARKET.plusOne().with(0, first.changedTo(DOMAIN, first.outcome().withNumber(1, 1234.125)));
        DatasetItem item = new DatasetItem(1, STUDY, Products.of(composed));
        Path file = folder.resolve("study.plp");

        ProjectFile.write(TableChanges.rename(Project.EMPTY.with(item), item, "price", "cost"), file);

        DatasetItem read = ProjectFile.read(file).all(DatasetItem.class).get(0);
        assertThat(read.dataset().domain().names()).contains("cost");
        assertThat(outcomes(read.products().in(read.dataset().domain()).orElseThrow()))
                .isEqualTo(outcomes(composed));
    }

    @Test
    void aValueThatTheModelDoesNotKnowKeepsItsWords() {
        Products products = new Products(List.of(Map.of("brand", "Zed", "gone", "x"), Map.of("brand", "Bolt")));

        NamedOutcome unknown = products.in(DOMAIN).orElseThrow().products().get(0);

        assertThat(unknown.outcome().get(0)).isEqualTo(Attribute.UNSEEN);
        assertThat(unknown.cells()).hasSize(DOMAIN.size()).startsWith("Zed");
    }

    @Test
    void cellsWithDecimalCommasAreReadAsTheirRowsAre() {
        String text = "Preis;Farbe;Note\n1.200,50;rot;1\n1.300;blau;2\n0,125;rot;3\n";
        Dataset table = Draft.of(Sheet.read(Input.of("Autos", text), Dialect.GUESS, Progress.NONE))
                .build(Progress.NONE)
                .dataset();

        Market read = Products.of(Market.of(Optional.empty(), table))
                .in(table.domain())
                .orElseThrow();

        assertThat(outcomes(read)).extracting(outcome -> outcome.number(0)).containsExactly(1200.5, 1300.0, 0.125);
    }

    @Test
    void oneProductIsNoMarket() {
        assertThatThrownBy(() -> new Products(List.of(Map.of("brand", "Bolt")))).hasMessageContaining("from 2 to 8");
    }
}
