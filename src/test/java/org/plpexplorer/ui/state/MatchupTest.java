package org.plpexplorer.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.model.edit.NumberRule;

class MatchupTest {
    @Test
    void withoutDataThePairLiesOnBothSidesOfALimit() {
        Domain domain = Domain.of(Attribute.number("Rent", Quantity.UNKNOWN));
        Tree tree = Tree.chain(domain, List.of(NumberRule.AT_MOST.at(0, 900)));
        Matchup pair = Matchup.suggested(tree, Dataset.empty("Flats", domain));
        assertThat(tree.verdict(pair.first().outcome(), pair.second().outcome()))
                .isEqualTo(Verdict.BETTER);
    }

    @Test
    void aChangedOutcomeIsNotNamedAfterWhatItHad() {
        Outcome sedan = Fixtures.FORD_SEDAN;
        List<String> cells = NamedOutcome.of(Fixtures.CARS, sedan).cells();
        NamedOutcome row = new NamedOutcome("My Ford sedan", sedan, "", cells, 0);
        NamedOutcome honda = row.changedTo(Fixtures.CARS, sedan.with(1, Fixtures.HONDA_SEDAN));
        assertThat(honda.name()).isEqualTo("My Honda sedan (changed)");
        assertThat(honda.changedTo(Fixtures.CARS, sedan).name()).isEqualTo("My Ford sedan (changed)");
    }
}
