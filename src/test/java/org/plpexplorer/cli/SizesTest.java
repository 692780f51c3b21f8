package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class SizesTest {
    private static final String CARS = "sample-data/cars.csv";

    @Test
    void eachListedSizeIsWhatItsDepthLimitGives() {
        JsonNode full = plp("learn", CARS, "--best=lowest", "--sizes", "--json").json();
        JsonNode sizes = full.get("sizes");

        assertThat(sizes.findValuesAsText("size"))
                .startsWith("1", "2")
                .endsWith(full.get("size").asText());
        assertThat(sizes.get(sizes.size() - 1).get("maxDepth").isNull()).isTrue();
        assertThat(sizes.get(sizes.size() - 1).get("test")).isEqualTo(full.get("test"));
        JsonNode small = plp(
                        "learn",
                        CARS,
                        "--best=lowest",
                        "--max-depth",
                        sizes.get(1).get("maxDepth"),
                        "--json")
                .json();
        assertThat(small.get("size").asInt()).isEqualTo(2);
        assertThat(small.get("test")).isEqualTo(sizes.get(1).get("test"));
    }

    @Test
    void onlyTheCompactTreeHasSizes() {
        assertThat(plp("learn", CARS, "--best=lowest", "--sizes", "--class=cicp")
                        .err())
                .contains("--sizes is for one compact tree.");
    }
}
