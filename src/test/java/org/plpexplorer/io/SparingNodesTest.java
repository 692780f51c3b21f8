package org.plpexplorer.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class SparingNodesTest {
    private static final int MEMORY = 1 << 20;

    private static JsonNode read(String json) throws IOException {
        return JsonFormat.MAPPER.reader().with(new SparingNodes(MEMORY)).readTree(json);
    }

    @Test
    void repeatedCellsFitHoweverLongTheyAre() throws IOException {
        String json = "[" + ("\"" + "x".repeat(1_000) + "\",70000,0.5,").repeat(5_000) + "-0.0,0.0]";
        assertThat(json.length()).isGreaterThan(4 * MEMORY);
        assertThat(read(json)).isEqualTo(JsonFormat.MAPPER.readTree(json));
    }

    @Test
    void whatCannotFitIsRefused() {
        for (String item : new String[] {"0,", "{},", "[],", "null,", "\"\","}) {
            assertThatThrownBy(() -> read("[" + item.repeat(MEMORY) + "0]")).hasMessageContaining("1 MB of memory");
        }
    }
}
