package org.plpexplorer.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;

class FindingsTest {
    @Test
    void aMissingNumberIsBestOnlyIfNothingElseIsAllowed() {
        Attribute price = new Attribute("Price", List.of("under 5", "5 or more", ""), List.of(5.0), Map.of());
        Tree tree = Tree.chain(
                Domain.of(price, Attribute.of("Damage", "dent", "")),
                List.of(new LocalPreference(0, Order.of(2, 1, 0)), new LocalPreference(1, Order.of(1, 0))));
        assertThat(Findings.best(tree)).isEqualTo("Price is 5 or more and Damage is (empty).");
        assertThat(Findings.best(tree, (attribute, value) -> attribute == 1 || value == 2))
                .startsWith("Price is (empty)");
    }
}
