package org.plpexplorer.ui.view.cases;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.infer.Duel;
import org.plpexplorer.cases.infer.Neighbour;
import org.plpexplorer.ui.controller.Consultation;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Rivals;

/** The cases that a recommendation came from. Each opens to show what its preferences add to the lead of A or B. */
final class NeighboursPane extends VBox {
    private static final int MOST_VALUES = 20;

    /** A preference that moves the lead by no more than this says nothing of the two solutions. */
    private static final double SILENT = 1e-9;

    private final Consultation consultation;
    private final ListView<Line> list =
            Ui.withId(Ui.styled(Lists.of("Neighbours", this::cell), "plain-list"), "neighbours");

    /** The places in the case base of the neighbours that are open. */
    private final Set<Integer> open = new HashSet<>();

    private sealed interface Line permits Overall, Head, Said {}

    private record Overall(String words, double points) implements Line {}

    private record Head(Neighbour neighbour, double points, boolean open) implements Line {}

    private record Said(String subject, String relation, double points) implements Line {}

    NeighboursPane(Controllers controllers, Consultation consultation) {
        super(Ui.GAP);
        this.consultation = consultation;
        Label hint = Ui.text(
                "These points add up to the lead. Open a neighbour, a similar stored problem, to see the preferences that count.",
                "muted",
                "fine");
        Label none = Ui.text("No case has a preference yet. Answer which of two solutions is better.", "muted");
        none.visibleProperty().bind(consultation.result().map(Optional::isPresent));
        list.setPlaceholder(none);
        Lists.onChoice(list, line -> {
            if (line instanceof Head head) {
                toggle(head);
            }
        });
        Button explain = Ui.button(
                "Explain as a tree",
                Feather.GIT_BRANCH,
                () -> consultation
                        .result()
                        .getValue()
                        .ifPresent(
                                now -> controllers.open().explain(now.advice().recommendation())));
        Ui.tip(
                explain,
                "Adds a PLP-tree that leads to the recommended solution, and puts first what is surest about it.");
        getChildren()
                .addAll(
                        new VBox(2, Ui.text("Why A, or why B?", "heading"), hint),
                        Ui.growing(list),
                        Ui.guarded(
                                explain,
                                consultation
                                        .result()
                                        .map(now -> now.filter(rivals -> !rivals.advice()
                                                                .recommendation()
                                                                .neighbours()
                                                                .isEmpty())
                                                        .isPresent()
                                                ? ""
                                                : "There are no neighbours' preferences to explain.")));
        getStyleClass().add("results");
        consultation.problem().subscribe((before, now) -> {
            open.clear();
            list.scrollTo(0);
        });
        consultation.result().subscribe(now -> show());
    }

    private void toggle(Head head) {
        if (!open.remove(head.neighbour().index())) {
            open.add(head.neighbour().index());
        }
        int place = list.getSelectionModel().getSelectedIndex();
        show();
        list.getSelectionModel().select(place);
    }

    private void show() {
        list.getItems().setAll(consultation.result().getValue().map(this::lines).orElse(List.of()));
    }

    private List<Line> lines(Rivals rivals) {
        Duel duel = rivals.duel();
        List<Line> lines = new ArrayList<>();
        Stream.of(new Overall(Duel.GENERAL, duel.general()), new Overall(Duel.CORRECTION, duel.correction()))
                .filter(line -> Math.abs(line.points()) >= Duel.NEGLIGIBLE)
                .forEach(lines::add);
        for (Duel.Voice voice : duel.voices()) {
            boolean opened = open.contains(voice.neighbour().index());
            lines.add(new Head(voice.neighbour(), voice.points(), opened));
            if (opened) {
                voice.statements().stream()
                        .filter(statement -> Math.abs(statement.points()) > SILENT)
                        .sorted(Comparator.comparingDouble(statement -> -Math.abs(statement.points())))
                        .forEach(statement ->
                                lines.add(said(rivals, voice.neighbour().stored(), statement)));
            }
        }
        return lines;
    }

    private static Said said(Rivals rivals, Case by, Duel.Statement statement) {
        return statement
                .preference()
                .map(pair -> new Said(
                        rivals.describe(pair.better()),
                        "was better than " + rivals.describe(pair.worse()),
                        statement.points()))
                .orElseGet(() ->
                        new Said(rivals.describe(by.known().orElseThrow()), "was the solution", statement.points()));
    }

    private Node cell(Line line) {
        if (line instanceof Overall overall) {
            return row(Ui.text(overall.words()), overall.words(), overall.points());
        }
        if (line instanceof Said said) {
            Region words = new VBox(Ui.text(said.subject(), "fine"), Ui.text(said.relation(), "muted", "fine"));
            return Ui.styled(row(words, said.subject() + " " + said.relation(), said.points()), "said");
        }
        return headCell((Head) line);
    }

    private static HBox row(Region content, String spoken, double points) {
        return Ui.named(
                Ui.row(Ui.growing(Ui.wide(content)), Pieces.points(points)), spoken + ", " + Pieces.lean(points));
    }

    private Node headCell(Head head) {
        Neighbour neighbour = head.neighbour();
        Problem problem = neighbour.stored().problem();
        String nearness = neighbour.own()
                ? "this problem"
                : String.format(Locale.US, "distance %.2f, weight %.2f", neighbour.distance(), neighbour.weight());
        List<Feature> features = consultation.base().features();
        Label values = Ui.label(
                IntStream.range(0, Math.min(features.size(), MOST_VALUES))
                        .mapToObj(f -> features.get(f).describe(problem.get(f)))
                        .map(value -> value.isEmpty() ? "?" : value)
                        .collect(Collectors.joining(" · ")),
                "muted",
                "fine");
        Ui.tip(Ui.wide(values), () -> problem.brief(features));
        HBox row = row(
                new VBox(Ui.label(problem.name(), "heading"), values, Ui.label(nearness, "muted", "fine")),
                problem.name() + ", " + nearness,
                head.points());
        row.getChildren().add(0, new FontIcon(head.open() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
        return row;
    }
}
