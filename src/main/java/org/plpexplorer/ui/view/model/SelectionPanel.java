package org.plpexplorer.ui.view.model;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.data.Tally;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.drawing.TableBox;
import org.plpexplorer.explain.Evidence;
import org.plpexplorer.explain.Sentences;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Node.Branch;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.kit.Action;
import org.plpexplorer.ui.kit.Latest;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.ShownTree;
import org.plpexplorer.ui.state.TreeDisplay;

/** The inspector's part on the selection: what it says, the evidence for it, and its edits. With none, the tree in words. */
final class SelectionPanel extends VBox {
    private static final int MOST_SENTENCES = 14;
    private static final int MOST_SPLITS = 12;

    private final TreeDisplay display;
    private final EditActions actions;
    private final VBox about = new VBox(Ui.GAP);
    private final Latest wording = new Latest();

    SelectionPanel(TreeDisplay display, EditActions actions) {
        super(Ui.GAP);
        this.display = display;
        this.actions = actions;
        setId("selection");
        FlowPane buttons = Ui.flow();
        buttons.setHgap(6);
        buttons.setVgap(6);
        for (Action action : actions.groups().stream()
                .flatMap(List::stream)
                .filter(a -> a != actions.relearnRest && a != actions.addTable && a != actions.pin)
                .toList()) {
            String text = action == actions.valueUp ? "Better" : action == actions.valueDown ? "Worse" : action.name();
            buttons.getChildren()
                    .add(Ui.shownWhen(
                            action.button(text, Styles.SMALL), action.whyNot().map(String::isEmpty)));
        }
        Button pin = Ui.button("", Feather.MAP_PIN, actions.pin.work(), Styles.SMALL);
        Ui.tip(pin, "A pinned preference stays when you relearn, and so does all that comes before it.");
        pin.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> display.selectionProperty()
                                        .get()
                                        .filter(at ->
                                                display.pinnedProperty().get().contains(at.spot()))
                                        .isPresent()
                                ? "Unpin"
                                : "Pin",
                        display.selectionProperty(),
                        display.pinnedProperty()));
        buttons.getChildren().add(Ui.shownWhen(pin, actions.pin.whyNot().map(String::isEmpty)));
        getChildren().addAll(about, buttons);
        display.shown().subscribe(any -> update());
        display.selectionProperty().subscribe((before, now) -> update());
    }

    private void update() {
        wording.cancel();
        display.shown().getValue().ifPresent(shown -> {
            Optional<Marks.Selection> selection = display.selectionProperty().get();
            selection
                    .flatMap(at -> shown.picture().boxOf(at.spot()))
                    .ifPresentOrElse(
                            box -> describe(shown, box, selection.orElseThrow().row()), () -> read(shown.tree()));
        });
    }

    private void read(Tree tree) {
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
                            Ui.section("Best outcome", Ui.text(Findings.best(tree))),
                            Ui.text(
                                    actions.editable()
                                            ? "Click a card to see its evidence and edit it. Drag a value to reorder it."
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
            Cpt.Row cells = table.link().table().rows().get(row);
            show(
                    tree.domain(),
                    table.link().attribute(),
                    cells.order(),
                    cells.when(),
                    evidence,
                    counts -> counts.of(table.link(), row));
            return;
        }
        Condition path = ((NodeAddress.Reached) box.spot()).path();
        if (tree.at(path).orElseThrow() instanceof Branch node) {
            show(tree.domain(), node.attribute(), node.order(), path, evidence, counts -> counts.of(path, node));
        } else {
            showLeaf(tree, path, evidence);
        }
    }

    private void show(
            Domain domain,
            int attribute,
            Order order,
            Condition where,
            @Nullable Evidence evidence,
            Function<Evidence, Tally> tally) {

        about.getChildren().setAll(Ui.text(domain.get(attribute).name(), "heading", "lead"));
        addWhere(domain, where);
        about.getChildren().add(Ui.text(order.describe(domain.get(attribute), 20)));
        addCounted(evidence, counts -> {
            Tally here = tally.apply(counts);
            return here.correct() == 0
                    ? "No example supports this order"
                            + (here.wrong() > 0
                                    ? ", and it gets " + Words.number(here.wrong()) + " wrong."
                                    : ", so it is a guess.")
                    : "It decides " + Words.count(here.correct(), "example") + " rightly and "
                            + Words.number(here.wrong()) + " wrongly.";
        });
    }

    private void showLeaf(Tree tree, Condition path, @Nullable Evidence evidence) {
        boolean plain = !tree.plainOrder().isEmpty();
        about.getChildren().setAll(Ui.text(path.isAlways() ? "An empty tree" : "Leaf", "heading", "lead"));
        addWhere(tree.domain(), path);
        about.getChildren()
                .add(Ui.text(
                        plain
                                ? "From here the plain order decides."
                                : path.isAlways()
                                        ? "What matters most to you?"
                                        : "Outcomes that end here are equally good."));
        addCounted(
                evidence,
                counts -> Words.count(counts.reaching(path).count(), "example")
                        + (plain ? " left for it." : " left undecided here."));
        if (actions.split.possible()) {
            List<Node> splits = new NodeEdits(tree)
                    .unused(path).stream()
                            .limit(MOST_SPLITS)
                            .<Node>map(attribute -> {
                                String name = tree.domain().get(attribute).name();
                                Button button = Ui.button(
                                        name,
                                        null,
                                        () -> actions.split(attribute),
                                        Styles.SMALL,
                                        Styles.ACCENT,
                                        Styles.BUTTON_OUTLINED);
                                return Ui.named(button, "Split on " + name);
                            })
                            .toList();
            about.getChildren()
                    .add(
                            splits.isEmpty()
                                    ? Ui.text("This path has used every attribute.", "muted")
                                    : Ui.field("Split on", Ui.flow(splits.toArray(Node[]::new))));
        }
    }

    private void addWhere(Domain domain, Condition where) {
        if (!where.isAlways()) {
            about.getChildren().add(Ui.text("Where " + where.describe(domain), "muted"));
        }
    }

    private void addCounted(@Nullable Evidence evidence, Function<Evidence, String> words) {
        if (evidence != null) {
            Label label = Ui.text("Counting…");
            about.getChildren().add(label);
            wording.run(progress -> words.apply(evidence), label::setText);
        }
    }
}
