package org.plpexplorer.ui.view.data;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Separator;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.explain.shortlist.Movement;
import org.plpexplorer.explain.shortlist.Shortlist;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Workspace;

/** The first few outcomes side by side, and why each is above the next. */
final class ShortlistView extends VBox {
    private static final int MOST_LINES = 30;

    private final Workspace workspace;
    private final Latest wording = new Latest();

    ShortlistView(Workspace workspace) {
        super(Ui.WIDE);
        this.workspace = workspace;
        Ui.styled(this, "page");
    }

    void show(Shortlist list, Optional<Movement> movement) {
        int shown = Math.min(Shortlist.ABREAST, list.size());
        wording.run(
                progress -> IntStream.range(0, shown - 1)
                        .mapToObj(place -> list.why(place, progress))
                        .toList(),
                reasons -> getChildren()
                        .setAll(
                                shown == 0
                                        ? List.of(Ui.text(RankingPage.NONE_PASSES))
                                        : List.of(grid(list, shown, movement), reasons(list, reasons))));
    }

    private static Node grid(Shortlist list, int shown, Optional<Movement> movement) {
        double[] widths = new double[shown + 1];
        Arrays.fill(widths, 86.0 / Math.max(3, shown));
        widths[0] = 14;
        GridPane grid = Ui.divided(new GridPane(), widths);
        grid.setHgap(Ui.WIDE);
        grid.setVgap(Ui.TIGHT);
        IntStream.range(0, shown)
                .forEach(place -> grid.add(Ui.text(list.title(place), Styles.TEXT_BOLD), place + 1, 0));
        grid.add(new Separator(), 0, 1, shown + 1, 1);
        movement.ifPresent(since -> {
            grid.add(Ui.text("Update", "muted"), 0, 2);
            IntStream.range(0, shown)
                    .forEach(place ->
                            grid.add(Ui.text(since.at(place), since.isNews(place) ? "news" : "muted"), place + 1, 2));
        });
        Stream<String> further = list.dataset().stream().flatMap(Dataset::furtherHeadings);
        Stream.concat(list.headings().stream(), further).limit(MOST_LINES).forEach(heading -> {
            int line = grid.getRowCount();
            grid.add(Ui.text(heading, "muted"), 0, line);
            for (int place = 0; place < shown; place++) {
                grid.add(Ui.text(list.cell(place, heading)), place + 1, line);
            }
        });
        grid.getChildren().forEach(cell -> GridPane.setValignment(cell, VPos.TOP));
        return grid;
    }

    private Node reasons(Shortlist list, List<String> reasons) {
        VBox section = Ui.section(reasons.isEmpty() ? "" : "Why each is above the next");
        IntStream.range(0, reasons.size())
                .forEach(place -> section.getChildren()
                        .add(Ui.row(
                                Ui.growing(Ui.wide(Ui.text(reasons.get(place)))),
                                Ui.rigid(Ui.link(
                                        "Compare", () -> workspace.compare(list.at(place), list.at(place + 1)))))));
        list.cutTie(Shortlist.ABREAST).ifPresent(words -> section.getChildren().add(Ui.text(words, "muted")));
        return section;
    }
}
