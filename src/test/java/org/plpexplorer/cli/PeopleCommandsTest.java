package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.plpexplorer.cli.Run.plp;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.Shoppers;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.people.CrowdLearner;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Tree;
import org.plpexplorer.task.Progress;

class PeopleCommandsTest {
    private static final Shoppers.Liking[] KINDS = {Shoppers.BY_PRICE, Shoppers.BY_BRAND};

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path study() throws IOException {
        return file("study.csv", Shoppers.table(30, 8, 1, KINDS));
    }

    private Path model() throws IOException {
        Path model = folder.resolve("model.json");
        plp("learn", study(), "--each-person", "--test=none", "-o", model).ok();
        return model;
    }

    private static double hits(JsonNode result) {
        return result.get("hits").asDouble() / result.get("tasks").asDouble();
    }

    private static double pairs(JsonNode result) {
        return result.get("correct").asDouble()
                / (result.get("correct").asDouble() + result.get("wrong").asDouble());
    }

    @Test
    void knownPeopleArePredictedBetterThanStrangers() throws IOException {
        JsonNode tasks = plp("learn", study(), "--each-person", "--json").json();
        JsonNode people =
                plp("learn", study(), "--segments=2", "--test=people", "--json").json();
        assertThat(tasks.at("/test/tasks").asInt()).isEqualTo(240);
        assertThat(tasks.get("segments")).hasSize(2);
        assertThat(hits(tasks.get("test"))).isGreaterThan(0.9);
        assertThat(hits(tasks.at("/baselines/trees"))).isGreaterThan(0.9);
        assertThat(hits(tasks.at("/baselines/additive"))).isBetween(0.5, 0.8);
        assertThat(hits(people.get("test"))).isBetween(0.5, 0.8);
    }

    @Test
    void blindChoicesAreNotPredicted() throws IOException {
        Path blind = file("blind.csv", Shoppers.table(40, 10, 1, Shoppers.BLIND));
        for (String learner : List.of("--each-person", "--class=cicp")) {
            JsonNode test = plp("learn", blind, learner, "--json").json().get("test");
            assertThat(test.get("tasks").asInt()).isEqualTo(400);
            assertThat(hits(test)).isBetween(0.26, 0.41);
        }
    }

    @Test
    void aSavedModelKnowsPeopleByTheirIds() throws IOException {
        Path model = model();
        Model saved = ModelFile.read(model).model();
        assertThat(saved.asCrowd().orElseThrow().names()).hasSize(30).startsWith("P0", "P1");
        assertThat(saved)
                .isEqualTo(Trained.eachPerson(
                                Shoppers.study(Files.readString(study())),
                                new Recipe(Settings.DEFAULT, Protocol.NONE, 1),
                                CrowdLearner.AUTO,
                                Progress.NONE)
                        .model());
        String fresh = Shoppers.table(30, 8, 2, KINDS);
        assertThat(hits(plp("evaluate", model, file("new.csv", fresh.replaceAll("(?m)^P0,.*\n", "")), "--json")
                        .json()))
                .isGreaterThan(0.9);
        assertThat(hits(plp("evaluate", model, file("strangers.csv", fresh.replace("P", "Q")), "--json")
                        .json()))
                .isBetween(0.5, 0.8);
    }

    @Test
    void aTieOfThreeForFirstCountsAThird() throws IOException {
        Path empty = folder.resolve("empty.json");
        new ModelFile(new Tree(Shoppers.study(Files.readString(study())).domain(), Node.LEAF), null).write(empty);
        assertThat(plp("evaluate", empty, study(), "--json").json().get("hits").asDouble())
                .isCloseTo(80, within(1e-6));
    }

    @Test
    void printsShares() throws IOException {
        Path products = file(
                "products.csv",
                "name,brand,price,battery,colour\nDear,Acme,240,20,red\nCheap,Dyna,110,20,red\nNeither,Dyna,240,,green\n");
        JsonNode shares = plp("shares", model(), products, "--json").json().get("shares");
        assertThat(shares.findValuesAsText("name")).containsExactly("Dear", "Cheap", "Neither");
        assertThat(shares.findValues("share").stream()
                        .mapToDouble(JsonNode::asDouble)
                        .toArray())
                .containsExactly(new double[] {0.5, 0.5, 0}, within(0.06));
        Path tree = folder.resolve("tree.json");
        plp("learn", study(), "--test=none", "-o", tree).ok();
        assertThat(plp("shares", tree, products).refusal()).contains("--each-person");
    }

    @Test
    void servesRatingsWithBlanksAndPeopleWithOneTask() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder text = new StringBuilder("Person,Size,Make,Rating\n");
        for (int row = 0; row < 300; row++) {
            int size = random.nextInt(50);
            text.append("P" + row / 25 + "," + (row % 11 == 0 ? "" : size) + ",m" + random.nextInt(3) + ","
                    + (row / 25 % 2 == 0 ? 1 + size / 10 : 5 - size / 10) + "\n");
        }
        JsonNode rated = plp("learn", file("rated.csv", text.toString()), "--best=highest", "--each-person", "--json")
                .json();
        assertThat(pairs(rated.get("test"))).isGreaterThan(0.85);
        assertThat(pairs(rated.at("/baselines/additive"))).isLessThan(0.65);
        Path once = file("once.csv", Shoppers.table(60, 1, 1, Shoppers.BY_PRICE));
        assertThat(hits(plp("learn", once, "--each-person", "--json").json().get("test")))
                .isGreaterThan(0.85);
    }

    @Test
    void moreTasksPredictBetter() throws IOException {
        Path points = folder.resolve("points.csv");
        plp("curve", "tasks", file("few.csv", Shoppers.table(16, 6, 1, KINDS)), "-o", points)
                .ok();
        List<String[]> own = Files.readAllLines(points).stream()
                .filter(line -> line.startsWith("Each"))
                .map(line -> line.split(","))
                .toList();
        assertThat(own).extracting(cells -> cells[1]).containsExactly("1", "2", "5");
        assertThat(Double.parseDouble(own.get(2)[2])).isGreaterThan(Double.parseDouble(own.get(0)[2]) + 8);
        plp("curve", "people", folder.resolve("few.csv"), "-o", points).ok();
        assertThat(Files.readAllLines(points))
                .filteredOn(line -> line.startsWith("Each"))
                .extracting(line -> line.split(",")[1])
                .containsExactly("5", "10", "16");
    }

    @Test
    void refusesWhatCannotBe() throws IOException {
        assertThat(plp("learn", study(), "--segments=0").refusal()).contains("from 1 to 12");
        Path plain = file("plain.csv", "Size,Rating\n1,1\n2,2\n3,3\n");
        assertThat(plp("learn", plain, "--best=highest", "--test=people").refusal())
                .contains("who chose");
        assertThat(plp("curve", "tasks", plain, "--best=highest").refusal()).contains("several people");
        Path model = model();
        Files.writeString(model, Files.readString(model).replaceFirst("\"draws\":\\[\\[\\d+", "$0,9999"));
        assertThat(plp("evaluate", model, study()).refusal()).contains("forest / 1 / person / draws");
    }
}
