package org.plpexplorer.ui.view.canvas;

import java.util.List;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.CardBox;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.drawing.TableBox;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.edit.GroupEdits;
import org.plpexplorer.table.Words;

/** What a screen reader says of a selection. */
final class Spoken {
    private Spoken() {}

    static String of(Domain domain, Box box, Marks.Selection chosen) {
        String where =
                box.address() instanceof NodeAddress.Reached at && !at.path().isAlways()
                        ? "Where " + at.path().describePath(domain) + ": "
                        : "";
        if (box instanceof CardBox card) {
            return where + of(domain, card.node().preference(), chosen.member());
        }
        if (box instanceof TableBox table) {
            List<Cpt.Row> rows = table.link().table().rows();
            Cpt.Row row = rows.get(Math.min(chosen.row(), rows.size() - 1));
            return (row.when().isAlways() ? "" : "If " + row.when().describe(domain) + ": ")
                    + of(domain, new LocalPreference(table.link().question(), row.order()), chosen.member());
        }
        return where + (box instanceof Box.Fold fold ? "folded, " + fold.label() : "leaf, " + ((Box.End) box).label());
    }

    private static String of(Domain domain, LocalPreference preference, int member) {
        String name = preference.question().name(domain);
        if (!(preference.question() instanceof Groups groups)) {
            return name + ", " + preference.describe(domain, 1);
        }
        if (member == Condition.ANY || member >= groups.members(domain).count()) {
            return name + ", from best to worst " + Words.list(preference.labels(domain));
        }
        GroupEdits edits = new GroupEdits(domain, preference, false);
        return "%s, %s, %s%s of %d"
                .formatted(
                        name,
                        groups.memberLabel(domain, member),
                        edits.isTied(member) ? "tied " : "",
                        Words.ordinal(edits.rankOf(member) + 1L),
                        groups.size());
    }
}
