package org.plpexplorer.ui.view.learn;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Spinner;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.plpexplorer.learn.LearnerSetting;
import org.plpexplorer.learn.SettingValues;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.ui.kit.Inputs;
import org.plpexplorer.ui.kit.Ui;

/** A control for each setting of the paper's learners, shown while it makes a difference. */
final class SettingsForm extends VBox {
    private static final int MOST_SECONDS = 3_600;

    private final Map<LearnerSetting<?>, ObservableValue<String>> texts = new HashMap<>();
    private final Map<LearnerSetting<?>, Consumer<String>> choosers = new HashMap<>();
    private final ObjectProperty<Settings> chosen = new SimpleObjectProperty<>(Settings.DEFAULT);
    private final ObservableValue<Settings.Ensemble> ensemble;
    private boolean classIsChosen;

    SettingsForm(ObservableValue<Settings.Ensemble> ensemble) {
        super(Ui.GAP);
        this.ensemble = ensemble;
        FlowPane small = Ui.flow();
        for (LearnerSetting<?> setting : LearnerSetting.ALL) {
            if (!setting.equals(LearnerSetting.FOREST)) {
                Pane place = setting.equals(LearnerSetting.CLASS) || setting.isFlag() ? this : small;
                place.getChildren().add(Ui.shownWhen(control(setting), chosen.map(setting::matters)));
            }
        }
        getChildren().add(1, small);
        offerUsualClass();
        texts.values().forEach(text -> text.subscribe((before, now) -> publish()));
        ensemble.subscribe(now -> publish());
    }

    ObservableValue<Settings> chosen() {
        return chosen;
    }

    /** As on the command line, each method has its usual class. One that the user has chosen instead stays. */
    private void offerUsualClass() {
        Consumer<String> choose = requireNonNull(choosers.get(LearnerSetting.CLASS));
        choose.accept(Settings.DEFAULT.method().usualShape().key());
        requireNonNull(texts.get(LearnerSetting.CLASS)).subscribe((before, now) -> classIsChosen = true);
        requireNonNull(texts.get(LearnerSetting.METHOD)).subscribe((before, now) -> {
            if (!classIsChosen) {
                choose.accept(
                        LearnerSetting.METHOD.values().read(now).usualShape().key());
                classIsChosen = false;
            }
        });
    }

    private void publish() {
        Settings start = Settings.DEFAULT.asForest(ensemble.getValue(), 0);
        Settings all = LearnerSetting.read(start, this::text);
        chosen.set(LearnerSetting.read(start, setting -> text(setting).filter(any -> setting.matters(all))));
    }

    private Optional<String> text(LearnerSetting<?> setting) {
        return Optional.ofNullable(texts.get(setting)).map(ObservableValue::getValue);
    }

    private <T> Node control(LearnerSetting<T> setting) {
        if (setting.isFlag()) {
            CheckBox box = new CheckBox(setting.title());
            texts.put(setting, box.selectedProperty().map(String::valueOf));
            return box;
        }
        if (setting.values() instanceof SettingValues.OneOf<T> choice) {
            return Ui.field(setting.title(), choice(setting, choice));
        }
        Spinner<Integer> spinner = setting.values() instanceof SettingValues.Count count
                ? Inputs.spinner(setting.title(), 1, count.most(), count.offered())
                : Inputs.spinner(setting.title(), 1, MOST_SECONDS, Integer.parseInt(setting.text(Settings.DEFAULT)));
        texts.put(setting, spinner.valueProperty().map(String::valueOf));
        return Ui.field(setting.title(), spinner);
    }

    private <T> Node choice(LearnerSetting<T> setting, SettingValues.OneOf<T> choice) {
        if (choice.offered().size() == 2) {
            ObjectProperty<T> value =
                    new SimpleObjectProperty<>(choice.offered().get(0));
            texts.put(setting, value.map(choice::write));
            return Inputs.segments(value, choice.offered(), choice.title());
        }
        ComboBox<T> box = Inputs.choice(setting.title(), choice.offered(), choice.title());
        texts.put(setting, box.valueProperty().map(choice::write));
        choosers.put(setting, text -> box.setValue(choice.read(text)));
        return Ui.wide(box);
    }
}
