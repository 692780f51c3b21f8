package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.io.ModelFile;

class CasesCommandTest {
    private static final String FOLDER = "sample-data/cases/";
    private static final String[] TRIPS = {FOLDER + "trips.csv", "--pairs", FOLDER + "trip-pairs.csv"};
    private static final String[] COMMUTES = {FOLDER + "commutes.csv", "--known", "Ranking"};
    private static final String[] BUYERS = {
        FOLDER + "buyers.csv", "--pairs", FOLDER + "buyer-pairs.csv", "--solutions", FOLDER + "cars.csv"
    };

    private static Run cases(String command, String[] data, Object... more) {
        return Run.plp(Stream.of(new Object[] {"cases", command}, data, more)
                .flatMap(Arrays::stream)
                .toArray());
    }

    private static String best(String[] data, String problem) {
        return cases("recommend", data, "--problem", problem, "--json")
                .json()
                .at("/solutions/0/solution")
                .asText();
    }

    @Test
    void recommendsSetsRankingsAndOutcomes() {
        assertThat(best(TRIPS, "Purpose=hiking,Temperature=2,Nights=3,Forecast=rain")
                        .split(", "))
                .containsExactlyInAnyOrder("warm coat", "rain jacket", "boots");
        assertThat(best(COMMUTES, "Kilometres=12,Weather=rain,Traffic=light")).isEqualTo("car > bus > bike > walk");
        assertThat(best(BUYERS, "Children=4,Home=town,Income=30000"))
                .isEqualTo("Car I (Body=van, Drive=electric, Price=low)");
    }

    @Test
    void explainsAndCompares() {
        assertThat(cases("recommend", BUYERS, "--case", "buyer 3", "--method", "slides", "--compare", "Car A", "Car L")
                        .ok()
                        .out())
                .contains("3 neighbours", "Buyer 3 (this problem)", "it leads by");
    }

    @Test
    void evaluatesByLossOrByHeldOutPreferences() {
        JsonNode simulated = cases(
                        "evaluate",
                        COMMUTES,
                        "--preferences",
                        15,
                        "--beta",
                        10,
                        "--distance",
                        "footrule",
                        "--method",
                        "slides",
                        "--json")
                .json();
        assertThat(simulated.get("loss").asDouble()).isBetween(0.01, 0.25);
        assertThat(simulated.get("baselineLoss").asDouble()).isBetween(0.01, 0.25);
        assertThat(simulated.get("simulated").asBoolean()).isTrue();
        JsonNode stated = cases("evaluate", BUYERS, "--json").json();
        assertThat(stated.at("/agreement/correct").asInt())
                .isGreaterThan(stated.at("/popularAgreement/correct").asInt());
    }

    @Test
    void writesACurve(@TempDir Path folder) throws IOException {
        cases("curve", COMMUTES, "--slides", "--points", 2, "--repeats", 1, "-o", folder.resolve("curve.csv"))
                .ok();
        assertThat(Files.readAllLines(folder.resolve("curve.csv")))
                .hasSize(21)
                .startsWith("series,preferences,beta,cases,loss,deviation");
        cases(
                        "curve",
                        COMMUTES,
                        "--method",
                        "slides",
                        "--preferences",
                        3,
                        "--points",
                        2,
                        "-o",
                        folder.resolve("curve.svg"))
                .ok();
        assertThat(folder.resolve("curve.svg"))
                .content()
                .contains("<svg", "Loss on commutes", "3 preferences, beta 10");
        assertThat(cases("curve", COMMUTES, "-o", folder.resolve("curve.txt")).refusal())
                .contains(".pdf");
    }

    @Test
    void mistakesAreExplained() {
        assertThat(cases("recommend", TRIPS).refusal())
                .contains("--problem", "Purpose, Temperature, Nights and Forecast");
        assertThat(cases("recommend", TRIPS, "--problem", "Purpose=skiing").refusal())
                .contains("\"skiing\"", "hiking");
        assertThat(cases("recommend", TRIPS, "--problem", "Nights=many").refusal())
                .contains("needs a number");
        assertThat(cases("evaluate", new String[] {TRIPS[0]}).refusal()).contains("--pairs");
        assertThat(cases("evaluate", BUYERS, "--distance", "kendall").refusal()).contains("does not apply");
        assertThat(cases("evaluate", COMMUTES, "--beta", -1).refusal()).contains("Beta");
        assertThat(cases("evaluate", COMMUTES, "--k", 0).refusal()).contains("--k");
    }

    @Test
    void weightsChooseTheNeighboursAndTheTreeIsSaved(@TempDir Path folder) {
        Path file = folder.resolve("why.json");
        JsonNode result = cases(
                        "recommend",
                        TRIPS,
                        "--problem",
                        "Purpose=beach,Temperature=30,Nights=9,Forecast=dry",
                        "--weight",
                        "Purpose=0,Temperature=0",
                        "--weight",
                        "Nights=2,Forecast=0",
                        "--explain",
                        file,
                        "--json")
                .json();
        assertThat(result.get("weights").toString())
                .isEqualTo("{\"Purpose\":0.0,\"Temperature\":0.0,\"Nights\":2.0,\"Forecast\":0.0}");
        assertThat(result.at("/neighbours/0/distance").asDouble()).isZero();
        assertThat(result.at("/solutions/0/solution").asText())
                .contains("laundry bag")
                .doesNotContain("swimsuit");
        assertThat(ModelFile.read(file).model().size()).isEqualTo(8);
        assertThat(cases("evaluate", TRIPS, "--weight", "Nights=-1").refusal()).contains("between 0 and 100");
        assertThat(cases("evaluate", TRIPS, "--weight", "Nights=").refusal()).contains("between 0 and 100");
        assertThat(cases("evaluate", TRIPS, "--weight", "Moon=1").refusal()).contains("no feature");
        assertThat(cases("evaluate", TRIPS, "--weight", "Purpose=0,Temperature=0,Nights=0,Forecast=0")
                        .refusal())
                .contains("at least one feature");
    }
}
