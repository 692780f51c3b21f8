package org.plpexplorer.ui.controller;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.learn.people.CrowdLearner;
import org.plpexplorer.model.Model;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.task.Progress;

class EachPersonSeedTest {
    /** The two attributes say the same, so that only chance decides between them. */
    private static final String TIED =
            "Make,Fuel,Who,Score\nVW,diesel,a,1\nKia,petrol,a,2\nVW,diesel,b,2\nKia,petrol,b,1\n";

    @Test
    void theSeedOnTheLearnPageCounts() throws IOException {
        Dataset dataset =
                RandomTables.imported(Draft.of(Sheet.read(Input.of("Tied", TIED), Dialect.GUESS, Progress.NONE)));
        Settings settings = Settings.of(Shape.UIUP, Settings.Method.GREEDY);
        Set<Model> found = new HashSet<>();
        try (Office office = new Office(1, new HashMap<>())) {
            User user = new User(office, office.newFolder());
            user.workspace().add("Open", id -> new DatasetItem(id, dataset));
            for (long seed = 1; seed <= 8; seed++) {
                user.does().people().learn(new Recipe(settings, Protocol.NONE, seed));
                user.scheduler().runAll(user.random());
                assertThat(user.model().model())
                        .isEqualTo(Trained.eachPerson(
                                        dataset,
                                        new Recipe(settings, Protocol.NONE, seed),
                                        CrowdLearner.AUTO,
                                        Progress.NONE)
                                .model());
                found.add(user.model().model());
            }
        }
        assertThat(found).hasSizeGreaterThan(1);
    }
}
