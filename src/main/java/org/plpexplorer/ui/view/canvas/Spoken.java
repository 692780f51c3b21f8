package org.plpexplorer.ui.view.canvas;

import java.util.List;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.CardBox;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.drawing.TableBox;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.table.Words;

/** What a screen reader says of a selection. */
final class Spoken {
    private Spoken() {}

    static String of(Domain domain, Box box, Marks.Selection chosen) {
        String where =
                box.spot() instanceof NodeAddress.Reached at && !at.path().isAlways()
                        ? "Where " + at.path().describe(domain) + ": "
                        : "";
        if (box instanceof CardBox card) {
            return where + of(domain.get(card.node().attribute()), card.node().order(), chosen.value());
        }
        if (box instanceof TableBox table) {
            List<Cpt.Row> rows = table.link().table().rows();
            Cpt.Row row = rows.get(Math.min(chosen.row(), rows.size() - 1));
            return (row.when().isAlways() ? "" : "If " + row.when().describe(domain) + ": ")
                    + of(domain.get(table.link().attribute()), row.order(), chosen.value());
        }
        return where + (box instanceof Box.Fold fold ? "folded, " + fold.label() : "leaf, " + ((Box.End) box).label());
    }

    private static String of(Attribute attribute, Order order, int value) {
        return value == Condition.ANY || value >= order.size()
                ? attribute.name() + ", from best to worst " + Words.list(order.labels(attribute))
                : attribute.name() + ", " + attribute.label(value) + ", " + Words.ordinal(order.rankOf(value) + 1L)
                        + " of " + order.size();
    }
}
