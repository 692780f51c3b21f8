package org.plpexplorer.ui.view.cases;

import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.plpexplorer.cases.infer.Duel;
import org.plpexplorer.ui.kit.Deferred;
import org.plpexplorer.ui.kit.Ui;

/** The small pieces that the parts of the page share. */
final class Pieces {
    private Pieces() {}

    /** The column of settings at the left. */
    static Region settings(Node... sections) {
        return Ui.ems(
                Ui.styled(
                        new Deferred(() -> Ui.scroll(Ui.styled(new VBox(sections), "settings"))), "side", "side-left"),
                19);
    }

    /** A solution on up to three lines, and in full when it is pointed at. */
    static Label solution(String words) {
        Label label = Ui.wide(Ui.label(words, "solution"));
        label.setWrapText(true);
        return Ui.tip(label, label::getText);
    }

    /** Such as "2.5 for A". */
    static String lean(double points) {
        return Math.abs(points) < Duel.NEGLIGIBLE
                ? "for neither"
                : String.format(Locale.US, "%.1f for", Math.abs(points)) + (points > 0 ? " A" : " B");
    }

    /** The {@link #lean}, with the letter in the solution's colour. */
    static Node points(double points) {
        if (Math.abs(points) < Duel.NEGLIGIBLE) {
            return Ui.fixed(lean(points), "muted", "fine");
        }
        return Ui.rigid(
                Ui.row(Ui.fixed(String.format(Locale.US, "%.1f for", Math.abs(points))), Ui.letter(points > 0)));
    }
}
