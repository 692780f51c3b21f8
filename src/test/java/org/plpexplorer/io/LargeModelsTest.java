package org.plpexplorer.io;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Role;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.task.Progress;

/** Whatever is within the limits on tables can be learned, saved, opened and drawn. */
class LargeModelsTest {
    private static final int COLUMNS = 1_500;

    @TempDir
    Path folder;

    /** Each row has one column to itself, so that a greedy tree needs them all on one path. */
    @Test
    void aTreeAsDeepAsThereAreColumns() throws IOException {
        Stream<String> heading = Stream.of(cells(column -> "c" + column) + "score");
        Stream<String> rows = IntStream.rangeClosed(0, COLUMNS)
                .mapToObj(row -> cells(column -> column == row ? "yes" : "no") + (COLUMNS - row));
        Model model = usedEverywhere(Stream.concat(heading, rows).toList());
        assertThat(model.size()).isEqualTo(COLUMNS);
        assertThat(Files.size(folder.resolve("model.json"))).isLessThan(2_000L * COLUMNS);
        assertThat(plp("export", folder.resolve("model.json"), "--view=collapsed", "-o", folder.resolve("tables.svg"))
                        .refusal())
                .contains("too deep to collapse");
    }

    @Test
    void valuesOfSixtyThousandCharacters() throws IOException {
        Stream<String> rows = IntStream.range(0, 12)
                .mapToObj(row -> "xy".substring(row % 2, row % 2 + 1).repeat(60_000)
                        + (row % 4 < 2 ? ",p," : ",q,")
                        + List.of(3, 1, 2, 0).get(row % 4));
        Model model = usedEverywhere(
                Stream.concat(Stream.of("long,short,score"), rows).toList());
        assertThat(model.size()).isEqualTo(3);
        assertThat(model.domain().get(0).values()).allMatch(value -> value.length() == 60_000);
    }

    private static String cells(IntFunction<String> cell) {
        return IntStream.range(0, COLUMNS).mapToObj(cell).collect(joining(",", "", ","));
    }

    private Model usedEverywhere(List<String> lines) throws IOException {
        Path table = Files.write(folder.resolve("table.csv"), lines);
        Path file = folder.resolve("model.json");
        plp("learn", table, "--class=cicp", "--best=highest", "--test=none", "-o", file)
                .ok();
        plp("rank", file, table, "-o", folder.resolve("ranked.csv")).ok();
        plp("export", file, "-o", folder.resolve("tree.svg")).ok();
        plp("report", file, table, "--best=highest", "-o", folder.resolve("report.html"))
                .ok();

        Model model = ModelFile.read(file).model();
        Draft draft = Draft.open(table, Dialect.GUESS, Progress.NONE);
        Dataset dataset = draft.withRole(draft.sheet().indexOf("score"), Role.LABEL)
                .withOrder(LabelOrder.of(Direction.HIGHER))
                .build(Progress.NONE)
                .dataset();
        Project project =
                Project.EMPTY.with(new DatasetItem(1, dataset)).with(new ModelItem(2, 1, "Tree", model, null));
        try (Recovery copy = Recovery.start(folder.resolve("recovery"))) {
            copy.keep(project, Optional.empty());
            assertThat(ProjectFile.read(copy.file()).modelsOf(1).get(0).model().equals(model))
                    .isTrue();
        }
        return model;
    }
}
