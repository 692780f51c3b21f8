package org.plpexplorer.ui.view.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Namesakes;
import org.plpexplorer.data.Screening;
import org.plpexplorer.explain.Ranking;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.state.Focus;
import org.plpexplorer.ui.state.Page;

/** The rows that the tree in focus ranks first, in a line below it, so that an edit shows its effect at once. */
final class Leaders extends HBox {
    private static final int SHOWN = 3;

    private final Latest ranking = new Latest();
    private @Nullable Focus waiting;

    Leaders(Context context, ObservableValue<Focus> focus) {
        super(Ui.WIDE);

        Ui.shownWhen(
                Ui.styled(Ui.withId(this, "leaders"), "footer"),
                focus.map(now -> now.tree().filter(tree -> tree.size() > 0).isPresent()
                        && now.dataset()
                                .filter(data -> data.outcomes().size() > 1)
                                .isPresent()));
        Hyperlink all = Ui.rigid(
                Ui.link("Ranking", () -> context.workspace().pageProperty().set(Page.RANKING)));
        getChildren().add(all);
        focus.subscribe(this::rank);
    }

    /** Shows as many names as fit whole, since a name that is cut short may lose the one word that sets it apart. */
    @Override
    protected void layoutChildren() {
        double x = snappedLeftInset();
        double end = getWidth() - snappedRightInset();
        for (int place = 0; place < getChildren().size(); place++) {
            Node part = getChildren().get(place);
            double width = snapSizeX(part.prefWidth(-1));
            part.setVisible(place <= 1 || x + width <= end);
            layoutInArea(part, x, 0, Math.max(0, Math.min(width, end - x)), getHeight(), 0, HPos.LEFT, VPos.CENTER);
            x += width + getSpacing();
        }
    }

    /** One ranking is finished before the next is begun, so that the line keeps moving while a cut is dragged. */
    private void rank(Focus now) {
        waiting = ranking.busyProperty().get() ? now : null;
        if (waiting != null || now.tree().isEmpty()) {
            return;
        }
        ranking.run(progress -> first(now, progress), names -> {
            getChildren().remove(1, getChildren().size());
            names.forEach(name -> getChildren().add(Ui.tip(Ui.label(name, "fine"), name)));
            Platform.runLater(() -> Optional.ofNullable(waiting).ifPresent(this::rank));
        });
    }

    private static List<String> first(Focus now, Progress progress) {
        Dataset dataset = now.modelData().orElseThrow();
        Ranking ranked =
                Ranking.of(now.tree().orElseThrow(), dataset.outcomes(), Screening.of(dataset)::passes, progress);
        if (ranked.rows().length == 0) {
            return List.of("No row meets the must-haves.");
        }
        if (ranked.tierSize(0) > SHOWN) {
            return List.of(Words.count(ranked.tierSize(0), "row") + " tie for first place.");
        }
        return IntStream.range(0, Math.min(SHOWN, ranked.rows().length))
                .mapToObj(place ->
                        Words.ordinal(ranked.ranks()[place]) + ": " + Namesakes.nameOf(dataset, ranked.rows()[place]))
                .toList();
    }
}
