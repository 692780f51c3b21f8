package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataListTest {
    @TempDir
    private Path folder;

    @BeforeEach
    void writeTables() throws IOException {
        SummedTables.write(folder, 1);
        SummedTables.write(folder, 2);
        Files.writeString(folder.resolve("pairs.csv"), "Better,Worse\n1,2\n");
    }

    private Run table(Object... more) {
        return plp(Stream.concat(Stream.of("curve", "table", "--learner=greedy-uiup", "--repeats=5"), Stream.of(more))
                .toArray());
    }

    private Path list(String... lines) throws IOException {
        return Files.write(folder.resolve("list.csv"), List.of(lines));
    }

    private List<String> meanAndMargin(Path table, int row) throws IOException {
        return List.of(Files.readAllLines(table).get(row).split(",", -1)).subList(1, 3);
    }

    @Test
    void eachFileIsReadAsItsOwnOptionsWouldReadIt() throws IOException {
        Path all = folder.resolve("all.csv");
        Path one = folder.resolve("one.csv");
        Path list = list("File,Label,Best,Ignore", "shop-1.csv,,highest,\"Room,View\"", "shop-2.csv,Room,lowest,");

        table("--list", list, "-o", all).ok();

        table(folder.resolve("shop-1.csv"), "--best=highest", "--ignore=Room,View", "-o", one)
                .ok();
        assertThat(meanAndMargin(all, 1)).isEqualTo(meanAndMargin(one, 1));
        table(folder.resolve("shop-2.csv"), "--best=lowest", "--label=Room", "-o", one)
                .ok();
        assertThat(meanAndMargin(all, 2)).isEqualTo(meanAndMargin(one, 1));
    }

    @Test
    void noListedFileIsWrittenOver() throws IOException {
        Path list = list("file,pairs", "shop-1.csv,pairs.csv");

        for (String input : List.of("list.csv", "shop-1.csv", "pairs.csv")) {
            assertThat(table("--list", list, "-o", folder.resolve(input)).refusal())
                    .contains("is an input");
        }
    }

    @Test
    void saysWhatIsWrongWithTheList() throws IOException {
        assertThat(table("--list", list("file,bets", "shop-1.csv,highest")).refusal())
                .contains("list.csv", "shop-1.csv", "bets");
        assertThat(table("--list", list("file,best", "shop-1.csv,highest", "shop-2.csv,"))
                        .refusal())
                .contains("While reading", "shop-2.csv");
        assertThat(table("--list", list("file", "shop-1.csv"), "--best=highest").refusal())
                .contains("go in the list");
        assertThat(table().refusal()).contains("Give DATA");
    }
}
