package org.plpexplorer.drawing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Scale;
import org.plpexplorer.table.Words;

/** A picture's boxes and edges as a Graphviz file. */
public final class Dot {
    /** Graphviz refuses a quoted string of over 16,384 bytes, and a box of over 65,535 points either way. */
    private static final Pattern LINE = Pattern.compile("\\S.{0,150}(?= |$)|.{1,150}");

    private static final int ONE_STRING = 4_000;
    private static final int MOST_LINES = 2_000;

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
            dot.append("  n%d [label=%s%s];\n"
                    .formatted(id, quoted(label(box, domain)), box instanceof Box.Fold ? ", style=dashed" : ""));
            if (box.address() instanceof NodeAddress.Reached reached
                    && !reached.path().isAlways()) {
                Condition path = reached.path();
                String value = path.lastQuestion() instanceof Scale
                        ? "if equal"
                        : path.lastQuestion().label(domain, path.lastGroup());
                dot.append("  n%d -> n%d [label=%s];\n"
                        .formatted(ids.get(new NodeAddress.Reached(path.parent())), id, quoted(Stream.of(value))));
            } else if (box instanceof TableBox) {
                dot.append(lastTable < 0 ? "" : "  n%d -> n%d;\n".formatted(lastTable, id));
                lastTable = id;
            }
        }
        return dot.append("}\n").toString();
    }

    private static Stream<String> label(Box box, Domain domain) {
        if (box instanceof CardBox card) {
            return label(card.node.question(), Cpt.always(card.node.order()), domain);
        }
        if (box instanceof TableBox table) {
            return label(table.link.question(), table.link.table(), domain);
        }
        return Stream.of(box instanceof Box.End leaf ? leaf.label() : ((Box.Fold) box).label());
    }

    private static Stream<String> label(Question question, Cpt table, Domain domain) {
        return Stream.concat(
                Stream.of(question.name(domain)),
                table.rows().stream()
                        .map(row ->
                                (row.when().isAlways() ? "" : "if " + row.when().describe(domain) + ": ")
                                        + String.join(
                                                " > ", new LocalPreference(question, row.order()).labels(domain))));
    }

    /** Long lines are broken, and in a long label each is a string of its own, which Graphviz joins. */
    private static String quoted(Stream<String> texts) {
        List<String> lines = texts.flatMap(
                        text -> LINE.matcher(Words.printable(text)).results())
                .map(line -> escaped(line.group().strip()))
                .toList();
        List<String> kept = new ArrayList<>(lines.subList(0, Math.min(lines.size(), MOST_LINES)));
        if (lines.size() > MOST_LINES) {
            kept.add("and " + Words.count(lines.size() - MOST_LINES, "more line"));
        }
        boolean fits = kept.stream().mapToInt(line -> line.length() + 2).sum() < ONE_STRING;
        return kept.stream().collect(joining(fits ? "\\n" : "\\n\" +\n    \"", "\"", "\""));
    }

    /** Graphviz reads backslash escapes and HTML entities in a quoted label. */
    private static String escaped(String text) {
        return text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
    }
}
