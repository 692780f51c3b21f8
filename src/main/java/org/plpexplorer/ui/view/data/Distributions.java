package org.plpexplorer.ui.view.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Question;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.view.parts.ShareBar;

/** How often each value of each attribute occurs among the rows in sight. Choosing a value filters by it. */
final class Distributions extends StackPane {
    private static final int MOST_VALUES = 30;
    private static final int HEADING = -3;

    private final ObjectProperty<Condition> required;
    private final ListView<Line> list = Ui.styled(Lists.of("Values of each attribute", this::cell), "plain-list");

    /** One line of the list: an attribute's name, or one of its values. */
    record Line(@Nullable Question question, int value, String text, int count, double share) {}

    Distributions(ObjectProperty<Condition> required) {
        this.required = required;
        Lists.onChoice(list, line -> {
            if (line.value() >= 0 && line.question() != null) {
                Condition now = required.get();
                required.set(
                        now.groupOf(line.question()) == line.value()
                                ? now.without(line.question())
                                : now.and(line.question(), line.value()));
            }
        });
        required.subscribe(list::refresh);
        getChildren().add(list);
    }

    /** Counts, on any thread. */
    static List<Line> count(Dataset dataset, int[] rows) {
        List<Line> lines = new ArrayList<>();
        Source source = dataset.source();
        Ratings ratings = dataset.given().ratings();
        if (source.labelColumn() != Source.NO_COLUMN
                && ratings.hasLevels()
                && !source.labels().isEmpty()
                && source.labels().size() <= 12) {
            add(
                    lines,
                    null,
                    source.table().columns().get(source.labelColumn()).name() + ", best first",
                    source.labels(),
                    rows,
                    ratings::level);
        }
        for (int index = 0; index < dataset.domain().size(); index++) {
            Groups question = dataset.domain().question(index);
            add(
                    lines,
                    question,
                    question.name(dataset.domain()),
                    LocalPreference.asListed(question).labels(dataset.domain()),
                    rows,
                    row -> question.groupOf(dataset.outcomes(), row));
        }
        return lines;
    }

    private static void add(
            List<Line> lines,
            @Nullable Question question,
            String name,
            List<String> labels,
            int[] rows,
            IntUnaryOperator valueOf) {
        int[] counts = new int[labels.size()];
        for (int row : rows) {
            int value = valueOf.applyAsInt(row);
            if (value >= 0 && value < counts.length) {
                counts[value]++;
            }
        }
        boolean many = counts.length > MOST_VALUES;
        double most = Math.max(1, Arrays.stream(counts).max().orElse(0));
        lines.add(new Line(
                question, HEADING, name + (many ? ", the most common of " + Words.number(counts.length) : ""), 0, 0));
        IntStream.range(0, counts.length)
                .boxed()
                .sorted(Comparator.comparingInt(value -> many ? -counts[value] : value))
                .limit(many ? 12 : MOST_VALUES)
                .forEach(value ->
                        lines.add(new Line(question, value, labels.get(value), counts[value], counts[value] / most)));
    }

    void show(List<Line> lines) {
        if (lines.size() == list.getItems().size()) {
            // Line by line, which keeps the list where it was scrolled to.
            IntStream.range(0, lines.size())
                    .filter(i -> !lines.get(i).equals(list.getItems().get(i)))
                    .forEach(i -> list.getItems().set(i, lines.get(i)));
        } else {
            list.getItems().setAll(lines);
        }
    }

    private Node cell(Line line) {
        if (line.value() == HEADING) {
            Label heading = Ui.named(Ui.label(line.text(), "heading"), line.text());
            heading.setPadding(new Insets(10, 0, 0, 0));
            return heading;
        }
        boolean chosen = line.question() != null && required.get().groupOf(line.question()) == line.value();
        Label count = Ui.ems(Ui.label(Words.number(line.count()), "muted", "fine"), 4.6);
        count.setAlignment(Pos.CENTER_RIGHT);
        Label value = Ui.growing(Ui.wide(Ui.label((chosen ? "✓ " : "") + line.text(), "fine")));
        return Ui.named(
                Ui.row(value, Ui.ems(new ShareBar(line.share()), 4.5), count),
                line.text() + ", " + Words.count(line.count(), "row"));
    }
}
