package org.plpexplorer.ui.kit;

import java.util.function.IntConsumer;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.table.Words;

/**
 * Turns through the columns of a wide table, since a table view makes nodes for every column that it is given. It takes
 * no room while all columns fit one page.
 */
public final class ColumnPager extends HBox {
    private static final int PAGE = 30;

    private final Label words = Ui.fixed("", "muted");
    private int first;
    private int count;

    /** The function hears the first column of the page that the user asks for, and is to {@link #turnTo} it. */
    public ColumnPager(IntConsumer asked) {
        getChildren()
                .addAll(
                        Ui.spacer(),
                        words,
                        Ui.iconButton(
                                "Earlier columns", Feather.CHEVRON_LEFT, () -> asked.accept(Math.max(0, first - PAGE))),
                        Ui.iconButton(
                                "Later columns",
                                Feather.CHEVRON_RIGHT,
                                () -> asked.accept(first + PAGE < count ? first + PAGE : first)));
        setAlignment(Pos.CENTER_LEFT);
        Ui.shownWhen(this, words.textProperty().isNotEmpty());
    }

    /** Goes to the page that has a column, out of so many. */
    public void turnTo(int column, int columns) {
        count = columns;
        first = column < count ? column / PAGE * PAGE : 0;
        words.setText(
                count <= PAGE
                        ? ""
                        : "Columns %s to %s of %s "
                                .formatted(Words.number(first + 1), Words.number(end()), Words.number(count)));
    }

    public int first() {
        return first;
    }

    /** The column after the page's last. */
    public int end() {
        return Math.min(count, first + PAGE);
    }
}
