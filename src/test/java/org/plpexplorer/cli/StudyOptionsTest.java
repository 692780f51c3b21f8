package org.plpexplorer.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plpexplorer.Reference;

class StudyOptionsTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"train,235,2929,4", "electricity,361,4308,6", "cars-us,384,5760,16", "yogurt,100,2412,3"})
    void publishedStudiesNeedNoOptions(String name, int people, int tasks, int attributes) {
        JsonNode info = plp("info", Reference.path("choices/" + name + ".csv"), "--json")
                .json();
        assertThat(info.get("people").asInt()).isEqualTo(people);
        assertThat(info.get("tasks").asInt()).isEqualTo(tasks);
        assertThat(info.get("attributes")).hasSize(attributes);
        assertThat(info.get("equivalent").asInt()).isZero();
    }

    /** Both a and b mark one row of each of 20 pairs. */
    private Path twoMarks() throws IOException {
        return Files.writeString(
                folder.resolve("s.csv"),
                IntStream.range(0, 40)
                        .mapToObj(row -> "%d,%d,%d,%d"
                                .formatted(row / 2, row * 7 % 11, (row + row / 2) % 2, (row + row / 6) % 2))
                        .collect(joining("\n", "runde,price,a,b\n", "\n")));
    }

    @Test
    void anUnclearStudyIsRefusedUntilTheOptionsSettleIt() throws IOException {
        assertThat(plp("learn", twoMarks()).err()).contains("may be a choice study", "--chosen COLUMN");
        JsonNode info =
                plp("info", twoMarks(), "--task=runde", "--chosen=a", "--json").json();
        assertThat(info.get("tasks").asInt()).isEqualTo(20);
        assertThat(info.get("attributes").findValuesAsText("name")).containsExactly("price", "b");
    }

    @Test
    void ratingsAreNeverComparedAcrossTasksInSilence() throws IOException {
        assertThat(plp("info", twoMarks(), "--label=a").err())
                .contains("may be a choice study, but is read as ratings");
        Path study = Files.writeString(folder.resolve("t.csv"), "task,price,choice\n1,5,1\n1,6,0\n2,7,0\n2,5,1\n");
        assertThat(plp("info", study, "--label=choice", "--best=highest", "--json")
                        .json()
                        .get("strict")
                        .asInt())
                .isEqualTo(2);
    }
}
