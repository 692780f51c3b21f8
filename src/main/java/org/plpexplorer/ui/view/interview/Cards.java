package org.plpexplorer.ui.view.interview;

import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.plpexplorer.interview.Prompt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Round;

/**
 * The two outcomes of a question, with the values in which they differ standing out. Each card is a button that lies
 * behind its column of the grid, so that the rows of both stay level however their text wraps.
 */
final class Cards extends GridPane {
    private static final int MOST_SHOWN = 24;

    private final Button first;
    private final Button second;
    private final ToggleGroup reasons = new ToggleGroup();

    Cards(Consumer<Verdict> answer, Consumer<String> marked) {
        super(Ui.GAP, 2);
        reasons.selectedToggleProperty().subscribe((before, now) -> marked.accept(reason()));
        first = card("first", () -> answer.accept(Verdict.BETTER));
        second = card("second", () -> answer.accept(Verdict.WORSE));
        ColumnConstraints names = new ColumnConstraints();
        names.setMinWidth(USE_PREF_SIZE);
        ColumnConstraints values = new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
        getColumnConstraints().addAll(names, values, values);
    }

    private static Button card(String side, Runnable chosen) {
        Button card = Ui.withId(Ui.button("", null, chosen, "choice-card"), "card-" + side);
        card.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        return card;
    }

    /** The attribute that was marked as deciding, or the empty string. */
    String reason() {
        return reasons.getSelectedToggle() instanceof ToggleButton marked ? marked.getText() : "";
    }

    /** Marks or unmarks the attribute on a line, counted from 0. */
    void mark(int line) {
        reasons.getToggles().stream().skip(line).findFirst().ifPresent(name -> name.setSelected(!name.isSelected()));
    }

    void show(Round round, Prompt question) {
        Domain domain = round.dataset().domain();
        // Attributes keep their places from question to question, unless there are too many to show.
        List<Integer> shown = IntStream.range(0, domain.size())
                .boxed()
                .sorted(Comparator.comparing(attribute -> !question.differsIn(attribute)))
                .limit(MOST_SHOWN)
                .sorted()
                .toList();
        // The buttons stay, or they would lose the keyboard.
        getChildren().retainAll(first, second);
        if (getChildren().isEmpty()) {
            add(first, 1, 0);
            add(second, 2, 0);
        }
        reasons.selectToggle(null);
        reasons.getToggles().clear();
        add(Ui.label("What decides?", "muted", "fine"), 0, 0);
        for (int i = 0; i < shown.size(); i++) {
            String name = domain.get(shown.get(i)).name();
            ToggleButton reason = Ui.styled(new ToggleButton(name), "trait-name");
            reason.setMnemonicParsing(false);
            reason.setFocusTraversable(false);
            reason.setMaxHeight(Double.MAX_VALUE);
            reason.setToggleGroup(reasons);
            reason.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            Ui.tip(
                    Ui.named(reason, name + " decides"),
                    "Optional: mark " + name + " as what decides, and then answer.");
            add(reason, 0, i + 1);
        }
        Region foot = domain.size() > shown.size()
                ? Ui.label("and " + Words.number(domain.size() - shown.size()) + " more", "muted")
                : new Region();
        foot.setPadding(new Insets(2, 0, 2, 0));
        add(foot, 0, shown.size() + 1);
        fill(first, round, question, shown);
        fill(second, round, question.swapped(), shown);
    }

    /** Puts the first outcome of a pair on a card. */
    private void fill(Button card, Round round, Prompt pair, List<Integer> shown) {
        String letter = card == first ? "A" : "B";
        String name = round.nameOf(pair.first()).orElse("Option " + letter);
        setRowSpan(card, shown.size() + 2);
        put(card, 0, Ui.styled(Ui.row(Ui.letter(card == first), Ui.text(name, "heading")), "card-head"));
        StringJoiner spoken = new StringJoiner(", ", "Prefer " + name + ": ", "");
        for (int i = 0; i < shown.size(); i++) {
            int attribute = shown.get(i);
            String value = round.named(pair.first()).cells().get(attribute);

            put(card, i + 1, Ui.wide(Ui.text(value, "trait", pair.differsIn(attribute) ? "differs" : "muted")));
            if (pair.differsIn(attribute)) {
                spoken.add(round.dataset().domain().get(attribute).name() + " " + value);
            }
        }
        card.setAccessibleText(spoken.toString());
    }

    private void put(Button card, int row, Region content) {
        content.setMouseTransparent(true);
        add(content, getColumnIndex(card), row);
    }
}
