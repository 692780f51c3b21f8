package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.read.Samples;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Project;

/** What is pinned in the window holds on the command line too. */
class ProjectPinsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"compact", "uiup", "cicp"})
    void learningFromAProjectKeepsToItsPins(String shape) {
        Dataset cars = Samples.all().get(0).load();
        int transmission = cars.domain().indexOf("Transmission");
        int body = cars.domain().indexOf("BodyType");

        Tree free = learned(cars, shape);
        assertThat(free.questions()).anyMatch(question -> question.attribute() == body);
        assertThat(first(free)).isNotEqualTo(transmission);
        assertThat(free.best().attributes().count()).isGreaterThan(1);

        assertThat(first(learned(cars.withPins(Pins.NONE.withRoot(transmission)), shape)))
                .isEqualTo(transmission);
        assertThat(learned(cars.withPins(Pins.NONE.withExcluded(Set.of(body))), shape)
                        .questions())
                .isNotEmpty()
                .noneMatch(question -> question.attribute() == body);
        assertThat(learned(cars.withPins(Pins.NONE.withMaxDepth(1)), shape)
                        .best()
                        .attributes())
                .hasSize(1);
    }

    private static int first(Tree tree) {
        return tree.best().question(0).attribute();
    }

    private Tree learned(Dataset dataset, String shape) {
        ProjectFile.write(Project.EMPTY.with(new DatasetItem(1, dataset)), folder.resolve("cars.plp"));
        plp("learn", folder.resolve("cars.plp"), "--class", shape, "--test=none", "-o", folder.resolve("tree.json"))
                .ok();
        return ModelFile.read(folder.resolve("tree.json")).model().asTree().orElseThrow();
    }
}
