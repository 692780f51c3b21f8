package org.plpexplorer.io.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Preference;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.cases.Simulation;
import org.plpexplorer.cases.Spaces;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.io.cases.PackingSample;
import org.plpexplorer.model.BadInputException;

class CaseJsonTest {
    private final ObjectMapper mapper = new ObjectMapper();

    @ParameterizedTest
    @MethodSource("org.plpexplorer.cases.Spaces#small")
    void everyKindComesBackFromText(SolutionSpace space) throws IOException {
        CaseBase solved = Spaces.clusters(space, 6, 2, 1);
        Preference answer = new Preference(space.all().get(0), space.all().get(1));
        for (CaseBase base : List.of(
                solved,
                new Simulation(3, 2.5, 1L << 40)
                        .applyTo(solved)
                        .withAnswer(new Problem("é \"", Problem.UNKNOWN, -0.0), answer))) {
            CaseBase back = CaseJson.read(
                    Field.root(mapper.readTree(CaseJson.write(base).toString())));
            assertThat(back.cases()).isEqualTo(base.cases());
            assertThat(back.features()).isEqualTo(base.features());
            assertThat(back.simulated()).isEqualTo(base.simulated());
            assertThat(back.summary()).isEqualTo(base.summary());
            assertThat(back.space().all())
                    .map(back.space()::describe)
                    .isEqualTo(space.all().stream().map(space::describe).toList());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /space    | kind        | "java.io.File"  | At space / kind
            /space    | distance    | "kendall"       | does not apply
            /cases/0  | preferences | [[0, 9999]]     | At cases / 1 / preferences / 1 / 2
            /cases/0  | preferences | [[1, 1]]        | two different solutions
            /cases/0  | values      | [7, 1, 1, 0]    | out of range
            /cases/0  | values      | [1]             | 1 value for 4 features
            /cases/2  | name        | null            | At cases / 3: "name" is missing
            /simulated| beta        | -1              | Beta must
            ''        | solutions   | [[0, 2]]        | one known value
            ''        | features    | {}              | At features: This must be a list
            """)
    void damageIsRefused(String where, String key, String value, String message) throws IOException {
        JsonNode json = CaseJson.write(PackingSample.create());
        ((ObjectNode) json.at(where)).set(key, mapper.readTree(value));
        assertThatThrownBy(() -> CaseJson.read(Field.root(json)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
