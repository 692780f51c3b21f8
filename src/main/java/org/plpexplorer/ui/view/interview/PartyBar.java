package org.plpexplorer.ui.view.interview;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.plpexplorer.data.Party;
import org.plpexplorer.data.Wishes;
import org.plpexplorer.ui.controller.PartyController;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/** Whose turn it is, and the way to everybody's rankings. For somebody who is alone it is one link. */
final class PartyBar extends HBox {
    private static final int TOGETHER = -1;

    private final PartyController people;
    private final BooleanProperty together;
    private List<Object> shown = List.of();

    PartyBar(PartyController people, BooleanProperty together) {
        super(Ui.GAP);
        this.people = people;
        this.together = together;
        setAlignment(Pos.CENTER_LEFT);
    }

    void show(Party party) {
        List<String> names = party.members().stream().map(Wishes::person).toList();
        List<Object> now = List.of(names, party.turn(), together.get());
        if (now.equals(shown)) {
            return;
        }
        shown = now;
        if (names.size() == 1) {
            getChildren().setAll(Ui.rigid(Ui.link("Add a person…", people::add)));
            return;
        }
        Property<Integer> chosen = new SimpleObjectProperty<>(together.get() ? TOGETHER : party.turn());
        chosen.subscribe((before, member) -> {
            if (member != TOGETHER) {
                people.turnTo(member);
            }
            together.set(member == TOGETHER);
        });
        String name = party.current().person();
        MenuButton more = Ui.named(
                new MenuButton(
                        "",
                        new FontIcon(Feather.USERS),
                        Ui.item("Add a person…", people::add),
                        Ui.item("Rename " + name + "…", people::rename),
                        Ui.item("Remove " + name, people::remove)),
                "Add, rename or remove a person");
        getChildren()
                .setAll(
                        Inputs.segments(
                                chosen,
                                IntStream.concat(IntStream.range(0, names.size()), IntStream.of(TOGETHER))
                                        .boxed()
                                        .toList(),
                                member -> member == TOGETHER ? "Together" : names.get(member)),
                        Ui.rigid(Ui.styled(more, Styles.FLAT)));
    }
}
