package org.plpexplorer.drawing;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Scale;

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
            ids.put(box.address(), id);
            dot.append("  n%d [label=\"%s\"%s];\n"
                    .formatted(id, label(box, domain), box instanceof Box.Fold ? ", style=dashed" : ""));
            if (box.address() instanceof NodeAddress.Reached reached
                    && !reached.path().isAlways()) {
                Condition path = reached.path();
                String value = path.lastQuestion() instanceof Scale
                        ? "if equal"
                        : path.lastQuestion().label(domain, path.lastGroup());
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
            return label(card.node.question(), Cpt.always(card.node.order()), domain);
        }
        if (box instanceof TableBox table) {
            return label(table.link.question(), table.link.table(), domain);
        }
        return escaped(box instanceof Box.End leaf ? leaf.label() : ((Box.Fold) box).label());
    }

    private static String label(Question question, Cpt table, Domain domain) {
        return escaped(question.name(domain))
                + table.rows().stream()
                        .map(row ->
                                (row.when().isAlways() ? "" : "if " + row.when().describe(domain) + ": ")
                                        + String.join(" > ", new LocalPreference(question, row.order()).labels(domain)))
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
