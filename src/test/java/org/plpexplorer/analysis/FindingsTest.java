package org.plpexplorer.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Tree;

class FindingsTest {
    @Test
    void aMissingNumberIsBestOnlyIfNothingElseIsAllowed() {
        Attribute price = new Attribute("Price", List.of(""), Map.of(), Quantity.UNKNOWN);
        Tree tree = Tree.chain(
                Domain.of(price, Attribute.of("Damage", "dent", "")),
                List.of(
                        new LocalPreference(Groups.each(0, new double[] {5}, 1), Order.of(2, 1, 0)),
                        Fixtures.preference(1, Order.of(1, 0))));
        assertThat(Findings.best(tree)).isEqualTo("Price is 5 or more and Damage is (empty).");
        assertThat(Findings.best(tree, List.of(new MustHave("Price", MustHave.Relation.UNDER, List.of("3")))))
                .startsWith("Price is under 5");
    }
}
