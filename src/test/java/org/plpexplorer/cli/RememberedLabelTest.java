package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RememberedLabelTest {
    @TempDir
    Path folder;

    private double accuracy(Path model, String rows, Object... options) throws IOException {
        Path data = Files.writeString(folder.resolve("new.csv"), rows);
        return Run.plp(Stream.concat(Stream.of("evaluate", model, data, "--json"), Stream.of(options))
                        .toArray())
                .json()
                .get("correct")
                .asDouble();
    }

    private Path learned(String rows, String option, String value) throws IOException {
        Path model = folder.resolve("model.json");
        Run.plp("learn", Files.writeString(folder.resolve("old.csv"), rows), option, value, "-o", model)
                .ok();
        return model;
    }

    @Test
    void theBestEndIsRememberedForTheSameColumnOnly() throws IOException {
        Path model = learned("Colour,Place\nred,1\nred,2\nblue,3\nblue,4\n", "--best", "lowest");
        String rows = "Colour,Place\nred,7\nblue,9\n";
        assertThat(accuracy(model, rows)).isEqualTo(1);
        assertThat(accuracy(model, rows, "--best", "highest")).isZero();
        assertThat(Run.plp(
                                "evaluate",
                                model,
                                Files.writeString(folder.resolve("other.csv"), rows.replace("Place", "Stars")))
                        .refusal())
                .contains("--best");
    }

    @Test
    void soIsAListOfLabels() throws IOException {
        Path model = learned("Colour,Fate\nred,kept\nred,kept\nblue,sold\nblue,sold\n", "--order", "kept,sold");
        assertThat(accuracy(model, "Colour,Fate\nblue,sold\nred,kept\n")).isEqualTo(1);
    }
}
