package org.plpexplorer.ui.importing;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Spinner;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Separator;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/** How the file is read. The usual guesses are in sight; the rest unfold when asked for, or when reading fails. */
final class FormatBar {
    private static final List<String> ENCODINGS = List.of(
            "UTF-8",
            "windows-1252",
            "UTF-16LE",
            "UTF-16BE",
            "x-MacRoman",
            "windows-1250",
            "windows-1251",
            "windows-1253",
            "windows-1254",
            "windows-1255",
            "windows-1256",
            "Shift_JIS",
            "GB18030",
            "Big5",
            "EUC-KR");
    private static final int MOST_SKIPPED = 999;

    private final UserChanges quiet = new UserChanges();
    private final ToggleButton more = Ui.rigid(new ToggleButton("File format", new FontIcon(Feather.SLIDERS)));
    private final CheckBox header = Ui.rigid(new CheckBox("First row is headings"));
    private final CheckBox hidden = Ui.rigid(new CheckBox("Use hidden rows"));
    private final ComboBox<String> sheet = Inputs.choice("Sheet", List.of(), name -> "Sheet: " + name);
    private final ComboBox<Character> separator = Inputs.choice(
            "Separator",
            Arrays.stream(Separator.values()).map(Separator::character).toList(),
            Separator::nameOf);
    private final ComboBox<Charset> encoding = Inputs.choice(
            "Encoding",
            ENCODINGS.stream()
                    .filter(Charset::isSupported)
                    .map(Charset::forName)
                    .toList(),
            Charset::name);
    private final Spinner<Integer> skip = Ui.withId(Inputs.spinner("Rows to skip", 0, MOST_SKIPPED, 0), "rows-to-skip");
    private final ComboBox<Notation> decimal =
            Inputs.choice("Numbers", List.of(Notation.POINT, Notation.COMMA), FormatBar::example);
    private final ComboBox<Notation> dates =
            Inputs.choice("Dates", List.of(Notation.DAY_FIRST, Notation.MONTH_FIRST), FormatBar::example);
    private final Map<Control, Node> fields = new LinkedHashMap<>();
    private final BooleanProperty relevant = new SimpleBooleanProperty();

    FormatBar(ImportState state) {
        for (Control control : List.of(separator, encoding, skip, decimal, dates)) {
            fields.put(control, Ui.field(control.getAccessibleText(), control));
        }
        Stream.of(header, hidden, sheet, decimal, dates).forEach(control -> offer(control, false));
        quiet.on(header.selectedProperty(), on -> state.reread(dialect -> dialect.withHeader(on)));
        quiet.on(hidden.selectedProperty(), on -> state.reread(dialect -> dialect.withHiddenRows(on)));
        quiet.on(sheet.valueProperty(), name -> state.reread(dialect -> Dialect.GUESS.withSheet(name)));
        quiet.on(separator.valueProperty(), value -> state.reread(dialect -> dialect.withSeparator(value)));
        quiet.on(encoding.valueProperty(), value -> state.reread(dialect -> dialect.withCharset(value)));
        quiet.on(skip.valueProperty(), rows -> state.reread(dialect -> dialect.withSkip(rows)));
        quiet.on(decimal.valueProperty(), value -> state.reread(dialect -> dialect.withNotation(value)));
        quiet.on(dates.valueProperty(), value -> state.reread(dialect -> dialect.withNotation(value)));
        quiet.show(() -> {
            separator.setValue(null);
            encoding.setValue(null);
        });
        separator.setPromptText("guess");
        encoding.setPromptText("guess");
        state.onPlan(plan -> quiet.show(() -> show(plan.draft().sheet())));
        state.problem.subscribe(problem -> {
            if (!problem.isEmpty() && state.plan.get() == null && state.hasTable()) {
                relevant.set(true);
                more.setSelected(true);
            }
        });
    }

    Node summary() {
        sheet.setStyle("-fx-max-width: 18em;");
        HBox row = Ui.row(sheet, hidden, header, Ui.shownWhen(more, relevant));
        row.setSpacing(Ui.WIDE);
        return row;
    }

    Node choices() {
        return Ui.ownHeight(new Deferred(
                more.selectedProperty().and(relevant),
                () -> Ui.flow(fields.values().toArray(Node[]::new))));
    }

    private void show(Sheet read) {
        Dialect dialect = read.dialect();

        offer(header, dialect.header() != null);
        header.setSelected(read.hasHeader());
        offer(hidden, dialect.hiddenRows() != null);
        hidden.setSelected(Boolean.TRUE.equals(dialect.hiddenRows()));
        offer(sheet, read.sheets().size() > 1);
        if (!sheet.getItems().equals(read.sheets())) {
            sheet.getItems().setAll(read.sheets());
        }
        sheet.setValue(dialect.sheet());
        offer(separator, dialect.separator() != null);
        separator.setValue(dialect.separator());
        offer(encoding, dialect.charset() != null);
        encoding.setValue(dialect.charset());
        offer(skip, dialect.skip() != null);
        skip.getValueFactory().setValue(Objects.requireNonNullElse(dialect.skip(), 0));
        show(decimal, read);
        show(dates, read);
        relevant.set(dialect.charset() != null
                || dialect.skip() != null
                || read.table().columns().stream()
                        .anyMatch(column -> !column.spelling().doubtful().isEmpty()));
    }

    /** A notation is offered only where the cells leave a doubt. */
    private void show(ComboBox<Notation> box, Sheet read) {
        Optional<Notation> doubted = read.table().columns().stream()
                .map(Column::spelling)
                .filter(spelling -> !spelling.doubtful().isEmpty())
                .map(Spelling::notation)
                .filter(box.getItems()::contains)
                .findFirst();
        offer(box, doubted.isPresent());
        doubted.ifPresent(box::setValue);
    }

    private void offer(Control control, boolean offered) {
        Node node = fields.getOrDefault(control, control);
        node.setVisible(offered);
        node.setManaged(offered);
    }

    private static String example(Notation notation) {
        return switch (notation) {
            case POINT -> "1,234.5";
            case COMMA -> "1.234,5";
            case DAY_FIRST -> "day/month/year";
            default -> "month/day/year";
        };
    }
}
