package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.io.CommandWords;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.learn.LearnerSetting;
import org.plpexplorer.learn.Settings;

/** Options, model file, copied command and learner's key all say the same. */
class SettingsOnceTest {

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --seed 1                                                                  | compact
            --time-limit 2.5                                                          | compact:time-limit=2.5
            --method GREEDY                                                           | greedy-cicp
            --class UICP-1                                                            | greedy-uicp
            --class ciup --method exact --equivalences                                | exact-ciup:equivalences
            --forest bagged --trees 7 --sample 9 --rule top-2 --class ciup-dfs        | bagged-greedy-ciup-dfs:trees=7,sample=9,rule=top-2
            --forest bagged --method exact --trees 3 --time-limit 600                 | bagged-exact-uiup:trees=3
            --forest boosted --trees 5 --rule majority                                | boosted:trees=5,rule=majority
            --forest additive                                                         | additive
            """)
    void releasedNamesGoRoundEveryWay(String options, String key) {
        ModelFile saved = learned(List.of(options.split(" ")));
        Recipe recipe = Objects.requireNonNull(saved.provenance()).recipe();
        Contender contender = new Contender.Learner(recipe.settings());

        assertThat(contender.key()).isEqualTo(key);
        assertThat(Contender.of(key)).isEqualTo(contender);
        ModelFile again = learned(CommandWords.of(recipe, saved.model().domain()));
        assertThat(Objects.requireNonNull(again.provenance()).recipe()).isEqualTo(recipe);
    }

    @Test
    void everyPartOfTheSettingsButThePinsIsNamed() {
        assertThat(LearnerSetting.ALL).hasSize(Settings.class.getRecordComponents().length - 1);
    }

    private ModelFile learned(List<String> options) {
        Path model = folder.resolve("model.json");
        plp(Stream.concat(Stream.of("learn", "sample-data/cars.csv", "--best=lowest", "-o", model), options.stream())
                        .toArray())
                .ok();
        return ModelFile.read(model);
    }
}
