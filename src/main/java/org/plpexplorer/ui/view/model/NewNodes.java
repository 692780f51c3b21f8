package org.plpexplorer.ui.view.model;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.NumberRule;
import org.plpexplorer.table.Words;
import org.plpexplorer.ui.controller.EditController;
import org.plpexplorer.ui.kit.Ui;
import org.plpexplorer.ui.state.Context;
import org.plpexplorer.ui.view.parts.Chooser;

/** The offers of a new node: one for each attribute of values, and one for each rule on a number. */
final class NewNodes {
    private static final int MOST_BUTTONS = 12;

    private final Context context;
    private final EditController edit;
    private Runnable afterLimit = () -> {};

    /** One node on offer. The rule is null unless the attribute is a number. */
    private record Offer(int attribute, @Nullable NumberRule rule) {}

    NewNodes(Context context, EditController edit) {
        this.context = context;
        this.edit = edit;
    }

    /** Runs an action whenever the user has taken a node with a limit, which they will want to type next. */
    void onLimit(Runnable action) {
        afterLimit = action;
    }

    /** Asks which node is wanted at the end of a path. */
    void choose(String heading, List<Integer> attributes, Condition path, Consumer<LocalPreference> chosen) {
        if (attributes.isEmpty()) {
            context.workspace()
                    .refuse("Every attribute is settled here already, so another node would tell nothing apart.");
            return;
        }
        Domain domain = edit.tree().domain();
        Chooser.show(
                context.window(),
                heading,
                attributes.stream()
                        .flatMap(attribute -> offers(domain, attribute))
                        .toList(),
                offer -> title(domain, offer),
                offer -> take(offer, path, chosen));
    }

    /** Entries for a menu that add a node at once. */
    List<MenuItem> items(List<Integer> attributes, Condition path) {
        Domain domain = edit.tree().domain();
        return attributes.stream()
                .limit(MOST_BUTTONS)
                .map(attribute -> {
                    String name = "Split on " + domain.get(attribute).name();
                    if (!domain.get(attribute).isNumeric()) {
                        return Ui.item(name, () -> add(new Offer(attribute, null), path));
                    }
                    Menu menu = new Menu(name, null, rules(domain, attribute, path));
                    menu.setMnemonicParsing(false);
                    return menu;
                })
                .toList();
    }

    /** Buttons that add a node at once. */
    Node buttons(String verb, Domain domain, List<Integer> attributes, Condition path) {
        FlowPane flow = Ui.flow();
        flow.setHgap(6);
        flow.setVgap(6);
        for (int attribute : attributes.subList(0, Math.min(MOST_BUTTONS, attributes.size()))) {
            String name = domain.get(attribute).name();
            ButtonBase button = domain.get(attribute).isNumeric()
                    ? new MenuButton(name, null, rules(domain, attribute, path))
                    : Ui.button(name, null, () -> add(new Offer(attribute, null), path));
            button.setMnemonicParsing(false);
            flow.getChildren()
                    .add(Ui.named(
                            Ui.styled(button, Styles.SMALL, Styles.ACCENT, Styles.BUTTON_OUTLINED), verb + " " + name));
        }
        return Ui.field(verb, flow);
    }

    private MenuItem[] rules(Domain domain, int attribute, Condition path) {
        return offers(domain, attribute)
                .map(offer -> Ui.item(
                        requireNonNull(offer.rule()).title(domain.get(attribute).numbers()), () -> add(offer, path)))
                .toArray(MenuItem[]::new);
    }

    private static Stream<Offer> offers(Domain domain, int attribute) {
        return domain.get(attribute).isNumeric()
                ? Stream.of(NumberRule.values()).map(rule -> new Offer(attribute, rule))
                : Stream.of(new Offer(attribute, null));
    }

    private static String title(Domain domain, Offer offer) {
        Attribute attribute = domain.get(offer.attribute());
        return attribute.name()
                + (offer.rule() == null ? "" : ": " + Words.key(offer.rule().title(attribute.numbers())));
    }

    private void add(Offer offer, Condition path) {
        take(offer, path, preference -> edit.add(path, preference));
    }

    private void take(Offer offer, Condition path, Consumer<LocalPreference> chosen) {
        Tree before = context.workspace().focus().tree().orElseThrow();
        LocalPreference preference = offer.rule() == null
                ? new NodeEdits(edit.tree()).usual(offer.attribute())
                : edit.onNumber(offer.attribute(), offer.rule(), new NodeAddress.Reached(path));
        chosen.accept(preference);
        if (offer.rule() != null
                && preference.question() instanceof Groups
                && context.workspace().focus().tree().orElseThrow() != before) {
            afterLimit.run();
        }
    }
}
