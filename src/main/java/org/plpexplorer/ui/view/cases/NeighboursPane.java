package org.plpexplorer.ui.view.cases;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.Feature;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.infer.Neighbour;
import org.plpexplorer.cases.infer.Recommendation;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.Consultation;
import org.plpexplorer.ui.controller.Controllers;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Lists;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Rivals;

/** The cases that a recommendation came from. Each opens to show which of its preferences support or contradict A. */
final class NeighboursPane extends VBox {
    private static final int MOST_VALUES = 20;

    private final Consultation consultation;
    private final ListView<Line> list =
            Ui.withId(Ui.styled(Lists.of("Neighbours", this::cell), "plain-list"), "neighbours");
    private final ObjectProperty<Boolean> againstSecond = new SimpleObjectProperty<>(false);
    private final Label heading = Ui.text("Neighbours", "heading");

    /** The places in the case base of the neighbours that are open. */
    private final Set<Integer> open = new HashSet<>();

    private sealed interface Line permits Head, Said {}

    private record Head(Neighbour neighbour, int supporting, int contradicting, boolean open) implements Line {}

    private record Said(Rivals rivals, Case by, Preference preference, boolean supports) implements Line {}

    NeighboursPane(Controllers controllers, Consultation consultation) {
        super(Ui.GAP);
        this.consultation = consultation;
        Label hint = Ui.text("", "muted", "fine");
        hint.textProperty()
                .bind(againstSecond.map(
                        both -> "The most similar stored problems. Open one to see which of its preferences "
                                + (both
                                        ? "favour A over B, and which do the opposite."
                                        : "lean towards A, and which away from it.")));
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
        Ui.tip(explain, "Learns a PLP-tree from the neighbours' preferences, and adds it to the project.");
        getChildren()
                .addAll(
                        new VBox(2, heading, hint),
                        Inputs.segments(
                                againstSecond, List.of(false, true), both -> both ? "A against B" : "Solution A"),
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
                                                : "There are no neighbours' preferences to learn from.")));
        getStyleClass().add("results");
        consultation.problem().subscribe((before, now) -> {
            open.clear();
            list.scrollTo(0);
        });
        consultation.result().subscribe(now -> show());
        againstSecond.subscribe((before, now) -> show());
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
        Optional<Rivals> now = consultation.result().getValue();
        list.getItems().setAll(now.map(this::lines).orElse(List.of()));
        heading.setText(now.map(rivals -> Words.count(
                        (double) rivals.advice().recommendation().neighbours().stream()
                                .filter(neighbour -> !neighbour.own())
                                .count(),
                        "neighbour"))
                .orElse("Neighbours"));
    }

    private List<Line> lines(Rivals rivals) {
        Recommendation.Evidence evidence = againstSecond.get() ? rivals.duel().evidence() : rivals.onFirst();
        Map<Integer, List<Preference>> supporting = byNeighbour(evidence.supporting());
        Map<Integer, List<Preference>> contradicting = byNeighbour(evidence.contradicting());
        List<Line> lines = new ArrayList<>();
        for (Neighbour neighbour : rivals.advice().recommendation().neighbours()) {
            List<Preference> pro = supporting.getOrDefault(neighbour.index(), List.of());
            List<Preference> contra = contradicting.getOrDefault(neighbour.index(), List.of());
            boolean opened = open.contains(neighbour.index());
            lines.add(new Head(neighbour, pro.size(), contra.size(), opened));
            if (opened) {
                contra.forEach(preference -> lines.add(new Said(rivals, neighbour.stored(), preference, false)));
                pro.forEach(preference -> lines.add(new Said(rivals, neighbour.stored(), preference, true)));
            }
        }
        return lines;
    }

    private static Map<Integer, List<Preference>> byNeighbour(List<Recommendation.Statement> statements) {
        return statements.stream()
                .collect(Collectors.groupingBy(
                        statement -> statement.neighbour().index(),
                        Collectors.mapping(Recommendation.Statement::preference, Collectors.toList())));
    }

    private Node cell(Line line) {
        return line instanceof Head head ? headCell(head) : saidCell((Said) line);
    }

    private Node headCell(Head head) {
        Neighbour neighbour = head.neighbour();
        Problem problem = neighbour.stored().problem();
        String nearness =
                neighbour.own() ? "this problem" : String.format(Locale.US, "distance %.2f", neighbour.distance());
        List<Feature> features = consultation.base().features();
        Label values = Ui.label(
                IntStream.range(0, Math.min(features.size(), MOST_VALUES))
                        .mapToObj(f -> features.get(f).describe(problem.get(f)))
                        .map(value -> value.isEmpty() ? "?" : value)
                        .collect(Collectors.joining(" · ")),
                "muted",
                "fine");
        Ui.tip(Ui.wide(values), () -> problem.brief(features));
        HBox row = Ui.row(
                new FontIcon(head.open() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT),
                Ui.growing(Ui.wide(new VBox(
                        Ui.row(Ui.label(problem.name(), "heading"), Ui.spacer(), Ui.fixed(nearness, "muted", "fine")),
                        values,
                        Ui.row(
                                Pieces.counts(head.supporting(), head.contradicting()),
                                Ui.spacer(),
                                Ui.fixed(
                                        String.format(Locale.US, "weight %.2f", neighbour.weight()),
                                        "muted",
                                        "fine"))))));
        return Ui.named(
                row,
                "%s, %s, %d for, %d against"
                        .formatted(problem.name(), nearness, head.supporting(), head.contradicting()));
    }

    private static Node saidCell(Said said) {
        String better = said.rivals().describe(said.preference().better());
        String worse = said.rivals().describe(said.preference().worse());
        String verdict = said.supports() ? "Supports A" : "Contradicts A";
        String relation = said.by().preferences().contains(said.preference())
                ? "was better than "
                : "was the solution, so better than ";
        VBox cell = new VBox(
                Pieces.verdict(verdict, said.supports()),
                Ui.text(better, "fine"),
                Ui.text(relation + worse, "muted", "fine"));
        return Ui.named(Ui.styled(cell, "said"), verdict + ": " + better + " " + relation + worse);
    }
}
