package org.plpexplorer.ui.view.model;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.data.Tally;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.drawing.TableBox;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.explain.Sentences;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node.Branch;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.EditController;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.ShownTree;
import org.plpexplorer.ui.state.TreeDisplay;

/** The inspector's part on the selection: what it says, the evidence for it, and its edits. With none, the tree in words. */
final class SelectionPanel extends VBox {
    private static final String DRAGGING = "Drag a value between others to reorder it, or onto one to tie the two.";
    private static final int MOST_SENTENCES = 14;

    private final TreeDisplay display;
    private final EditActions actions;
    private final VBox about = new VBox(Ui.GAP);
    private final VBox counted = new VBox();
    private final VBox next = new VBox();
    private final NumberPanel number;
    private boolean typeLimit;
    private final Latest wording = new Latest();

    SelectionPanel(TreeDisplay display, EditActions actions, EditController edit) {
        super(Ui.GAP);
        this.display = display;
        this.actions = actions;
        setId("selection");
        number = new NumberPanel(edit);
        actions.newNodes.onLimit(() -> typeLimit = true);
        FlowPane buttons = Ui.flow();
        buttons.setHgap(6);
        buttons.setVgap(6);
        for (Action action : actions.groups().stream()
                .flatMap(List::stream)
                .filter(a -> !actions.shortName(a).isEmpty())
                .toList()) {
            String text = actions.shortName(action);
            buttons.getChildren()
                    .add(Ui.shownWhen(
                            action.button(text, Styles.SMALL),
                            Bindings.createBooleanBinding(
                                    () -> action.possible() && actions.isOnValue(action) == isValueSelected(),
                                    action.whyNot(),
                                    display.selectionProperty())));
        }
        Button pin = Ui.button("", Feather.MAP_PIN, actions.pin.work(), Styles.SMALL);
        Ui.tip(pin, "A pinned preference stays when you relearn, and so does all that comes before it.");
        pin.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> display.selectionProperty()
                                        .get()
                                        .filter(at ->
                                                display.pinnedProperty().get().contains(at.address()))
                                        .isPresent()
                                ? "Unpin"
                                : "Pin",
                        display.selectionProperty(),
                        display.pinnedProperty()));
        buttons.getChildren().add(Ui.shownWhen(pin, actions.pin.whyNot().map(String::isEmpty)));
        Button more = Ui.button("More…", null, () -> {}, Styles.SMALL);
        more.setOnAction(event -> actions.popup().show(more, Side.BOTTOM, 0, 0));
        buttons.getChildren().add(Ui.shownWhen(more, actions.pin.whyNot().map(String::isEmpty)));
        VBox.setMargin(next, new Insets(Ui.TIGHT, 0, 0, 0));
        getChildren().addAll(about, number, counted, buttons, next);
        Stream.of(counted, next).forEach(part -> Ui.shownWhen(part, Bindings.isNotEmpty(part.getChildren())));
        display.shown().subscribe(any -> update());
        display.busy().subscribe(this::offerTyping);
        display.selectionProperty().subscribe((before, now) -> update());
    }

    private boolean isValueSelected() {
        return display.selectionProperty()
                .get()
                .filter(at -> at.member() != Condition.ANY)
                .isPresent();
    }

    private void update() {
        wording.cancel();
        display.shown().getValue().ifPresent(shown -> {
            Optional<Marks.Selection> selection = display.selectionProperty().get();
            Optional<LocalPreference> chosen =
                    selection.flatMap(at -> shown.picture().tree().preferenceAt(at.address(), at.row()));
            chosen.filter(preference -> actions.editable()
                            && shown.tree().domain().get(preference.attribute()).isNumeric())
                    .ifPresentOrElse(
                            preference -> number.show(shown, selection.orElseThrow(), preference), number::clear);
            offerTyping();
            selection
                    .flatMap(at -> shown.picture().boxOf(at.address()))
                    .ifPresentOrElse(
                            box -> describe(shown, box, selection.orElseThrow().row()), () -> read(shown));
            offerNodes(shown, selection.flatMap(at -> shown.picture().boxOf(at.address())));
        });
    }

    private void offerTyping() {
        if (typeLimit && number.isVisible() && !display.busy().getValue()) {
            typeLimit = false;
            Platform.runLater(number::takeKeyboard);
        }
    }

    /** Offers new nodes: always in the collapsed view, and otherwise while a leaf is selected. */
    private void offerNodes(ShownTree shown, Optional<Box> selected) {
        Tree tree = shown.picture().tree();
        Optional<Condition> path = shown.collapsed()
                ? Optional.of(Condition.ALWAYS)
                : selected.map(
                        box -> box instanceof Box.End leaf ? leaf.address().path() : null);
        List<Integer> open = path.filter(any -> actions.editable())
                .map(at -> shown.collapsed() ? new TableEdits(tree).open() : new NodeEdits(tree).open(at))
                .orElse(List.of());
        String verb = !shown.collapsed() ? "Split on" : tree.size() == 0 ? "First by" : "Then by";
        List<Object> offer = List.of(verb, open, path, tree.domain());
        if (!offer.equals(next.getUserData())) {
            next.setUserData(offer);
            next.getChildren()
                    .setAll(
                            open.isEmpty()
                                    ? List.of()
                                    : List.of(actions.newNodes.buttons(verb, tree.domain(), open, path.orElseThrow())));
        }
    }

    /** Puts the whole tree in words, for when nothing is selected. */
    private void read(ShownTree shown) {
        Tree tree = shown.tree();
        counted.getChildren().clear();
        wording.run(progress -> Sentences.of(tree, MOST_SENTENCES), lines -> {
            VBox words = new VBox(Ui.TIGHT);
            for (Sentences.Line line : lines) {
                Label sentence = Ui.text(line.text());
                sentence.setPadding(new Insets(0, 0, 0, 10.0 * Math.min(4, line.indent())));
                words.getChildren().add(sentence);
            }
            about.getChildren()
                    .setAll(
                            Ui.section("In words", words),
                            Ui.section(
                                    "Best outcome",
                                    Ui.text(Findings.best(tree, shown.dataset().mustHaves()))),
                            Ui.text(
                                    actions.editable()
                                            ? "Click a card to see its evidence and edit it."
                                            : "Click a card to see its evidence.",
                                    "muted",
                                    "fine"));
        });
    }

    private void describe(ShownTree shown, Box box, int chosenRow) {
        Tree tree = shown.picture().tree();
        Evidence evidence = shown.evidence();
        if (box instanceof TableBox table) {
            int row = Math.min(chosenRow, table.link().table().rows().size() - 1);
            int place = tree.tableAddresses().indexOf(table.address());
            show(
                    tree.domain(),
                    table.link().preference(row),
                    table.link().table().rows().get(row).when(),
                    evidence,
                    counts -> counts.of(place, row));
            return;
        }
        Condition path = ((NodeAddress.Reached) box.address()).path();
        if (tree.at(path).orElseThrow() instanceof Branch node) {
            show(tree.domain(), node.preference(), path, evidence, counts -> counts.of(path, node));
        } else {
            showLeaf(tree, path, evidence);
        }
    }

    private void show(
            Domain domain,
            LocalPreference preference,
            Condition where,
            Evidence evidence,
            Function<Evidence, Tally> tally) {

        about.getChildren().setAll(Ui.text(preference.question().name(domain), "heading", "lead"));
        addWhere(domain, where);
        if (!number.isVisible()) {
            about.getChildren().add(Ui.text(preference.describe(domain, 20)));
            if (actions.editable()) {
                about.getChildren().add(Ui.text(DRAGGING, "muted", "fine"));
            }
        }
        addCounted(evidence, counts -> {
            Tally here = tally.apply(counts);
            return here.correct() == 0
                    ? here.wrong() > 0
                            ? "This order is contradicted by " + Words.count(here.wrong(), "example")
                                    + ", and supported by none."
                            : "No example supports this order, so it is a guess."
                    : "It decides " + Words.count(here.correct(), "example") + " rightly and "
                            + Words.number(here.wrong()) + " wrongly: " + Words.roughPercent(counts.share(here))
                            + " of all.";
        });
    }

    private void showLeaf(Tree tree, Condition path, Evidence evidence) {
        about.getChildren().setAll(Ui.text(path.isAlways() ? "An empty tree" : "Leaf", "heading", "lead"));
        addWhere(tree.domain(), path);
        about.getChildren()
                .add(Ui.text(
                        !path.isAlways()
                                ? "Outcomes that end here are equally good."
                                : actions.editable()
                                        ? "What matters most to you?"
                                        : "The examples were too few or too mixed to show what matters."));
        addCounted(evidence, counts -> Words.count(counts.reaching(path).count(), "example") + " left undecided here.");
    }

    private void addWhere(Domain domain, Condition where) {
        if (!where.isAlways()) {
            about.getChildren().add(Ui.text("Where " + where.describePath(domain), "muted"));
        }
    }

    /** The last words stay until the next come, so that nothing jumps. */
    private void addCounted(Evidence evidence, Function<Evidence, String> words) {
        if (evidence.hasExamples()) {
            counted.setOpacity(0.6);
            wording.run(progress -> words.apply(evidence), text -> {
                counted.setOpacity(1);
                counted.getChildren().setAll(Ui.text(text));
            });
        } else {
            counted.getChildren().clear();
        }
    }
}
