package org.plpexplorer.ui.view.cases;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.table.Words;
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

    static Label verdict(String text, boolean supports) {
        Label label = Ui.fixed(text, "fine", "verdict", supports ? "good" : "bad");
        label.setGraphic(new FontIcon(supports ? Feather.CHECK : Feather.X));
        return label;
    }

    static Node counts(int supporting, int contradicting) {
        return Ui.row(
                verdict(Words.number(supporting) + " for", true),
                verdict(Words.number(contradicting) + " against", false));
    }
}
