package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortlistCommandsTest {
    private static final String CARS = "src/test/resources/buyer/cars.csv";

    @TempDir
    Path folder;

    private Path newest;
    private Path output;

    @BeforeEach
    void writeModel() throws IOException {
        output = folder.resolve("out.csv");
        newest = Files.writeString(folder.resolve("newest.json"), """
                {"format": "plp-model", "version": 2,
                 "attributes": [{"name": "Year", "number": true}, {"name": "Mileage", "number": true},
                                {"name": "Fuel", "values": ["Diesel", "Petrol", "Hybrid", "Electric"]}],
                 "tree": {"chain": [{"attribute": "Year", "prefer": "higher"}, {"attribute": "Mileage", "prefer": "lower"},
                                    {"attribute": "Fuel", "order": ["Diesel", "Hybrid", "Petrol"]}]}}
                """);
    }

    private Run rank(String... options) {
        return Run.plp(Stream.concat(Stream.of("rank", newest, CARS, "-o", output), Stream.of(options))
                .toArray());
    }

    private List<String> names() throws IOException {
        return Files.readAllLines(output).stream()
                .skip(1)
                .map(line -> line.split(",")[0])
                .toList();
    }

    @Test
    void aRankingKeepsToTheMustHavesAndNamesTheNearMiss() throws IOException {
        assertThat(rank("--only=Price<=13000", "--only", "fuel != diesel", "--top=3")
                        .ok()
                        .out())
                .contains(
                        "Price is at most $13,000. Leaves out 14 (1 has no number).",
                        "$45 more would admit 2020 Honda Jazz, which would come first.",
                        "Leaves out 8.");
        assertThat(names()).containsExactly("2019 Mazda 3", "2019 Ford Fiesta", "2019 Fiat Tipo");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Price<10050       | 13
            Price<=$10,050    | 14
            Price>15k         | 4
            Price>=18195      | 1
            Year=2013,2021    | 4
            Make=honda,BMW    | 12
            Fuel!=Electric    | 40
            Colour=           | 1
            Price<100         | 0
            """)
    void eachRelationKeepsItsRows(String mustHave, int rows) throws IOException {
        rank("--only", mustHave).ok();
        assertThat(names()).hasSize(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --only=Fuel!=Disel  | Fuel has no value "Disel"
            --only=Cost<5       | There is no column "Cost"
            --only=Price<cheap  | "cheap" is no limit for Price
            --only=Make>Ford    | Make does not hold numbers
            --only=Price        | is no must-have
            --top=0             | 1 or more
            """)
    void aSlipIsRefused(String option, String message) {
        assertThat(rank(option).refusal()).contains(message);
        assertThat(output).doesNotExist();
    }

    @Test
    void aReportShowsTheShortlistAndLinksOnlyWebAddresses() throws IOException {
        Path table = Files.writeString(folder.resolve("few.csv"), """
                Name,Year,Mileage,Fuel,Link,Secret
                Old,2012,5,Petrol,https://cars.example/3,hidden one
                Sooty,2021,5,Diesel,https://cars.example/2,hidden two
                New,2020,5,Petrol,"https://cars.example/?a=""<b>",hidden three
                Fair,2018,7,Hybrid,javascript:alert(1),hidden four
                """);
        Path page = folder.resolve("page.html");
        Run.plp("report", newest, table, "--only=Fuel!=Diesel", "--top=2", "--show=link", "-o", page)
                .ok();
        assertThat(Files.readString(page))
                .contains(
                        "<th>1st: New</th><th>2nd: Fair</th>",
                        "href=\"https://cars.example/?a=&quot;&lt;b&gt;\"",
                        "<td>javascript:alert(1)</td>",
                        "New beats Fair",
                        "Allowing Diesel would admit Sooty, which would come first.",
                        "Fuel is Hybrid")
                .doesNotContain("hidden ", "cars.example/3", "cars.example/2");
    }
}
