package org.plpexplorer.drawing;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.NodeAddress;

/** A picture's boxes and edges as a Graphviz file. */
public final class Dot {
    private Dot() {}

    public static String of(Picture picture) {
        Domain domain = picture.tree().domain();
        boolean onlyTables = picture.boxes().stream().allMatch(TableBox.class::isInstance);
        StringBuilder dot = new StringBuilder("digraph plp {\n  rankdir=" + (onlyTables ? "TB" : "LR")
                + ";\n  node [shape=box, fontname=\"sans-serif\"];\n  edge [fontname=\"sans-serif\"];\n");
        Map<NodeAddress, Integer> ids = new HashMap<>();
        int lastTable = -1;
        for (Box box : picture.boxes()) {
            int id = ids.size();
            ids.put(box.spot(), id);
            dot.append("  n%d [label=\"%s\"%s];\n"
                    .formatted(id, label(box, domain), box instanceof Box.Fold ? ", style=dashed" : ""));
            if (box.spot() instanceof NodeAddress.Reached reached
                    && !reached.path().isAlways()) {
                Condition path = reached.path();
                String value = domain.get(path.lastAttribute()).label(path.valueOf(path.lastAttribute()));
                dot.append("  n%d -> n%d [label=\"%s\"];\n"
                        .formatted(ids.get(new NodeAddress.Reached(path.parent())), id, escaped(value)));
            } else if (box instanceof TableBox) {
                dot.append(lastTable < 0 ? "" : "  n%d -> n%d;\n".formatted(lastTable, id));
                lastTable = id;
            }
        }
        return dot.append("}\n").toString();
    }

    private static String label(Box box, Domain domain) {
        if (box instanceof CardBox card) {
            return label(domain.get(card.node.attribute()), Cpt.always(card.node.order()), domain);
        }
        if (box instanceof TableBox table) {
            return label(domain.get(table.link.attribute()), table.link.table(), domain);
        }
        return escaped(box instanceof Box.End leaf ? leaf.label() : ((Box.Fold) box).label());
    }

    private static String label(Attribute attribute, Cpt table, Domain domain) {
        return escaped(attribute.name())
                + table.rows().stream()
                        .map(row ->
                                (row.when().isAlways() ? "" : "if " + row.when().describe(domain) + ": ")
                                        + String.join(" > ", row.order().labels(attribute)))
                        .map(line -> "\\n" + escaped(line))
                        .collect(joining());
    }

    /** Graphviz reads backslash escapes and HTML entities in a quoted label. */
    private static String escaped(String text) {
        return text.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("&", "&amp;")
                .replaceAll("\\p{Cc}", " ");
    }
}
