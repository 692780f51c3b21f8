package org.plpexplorer.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.Fixtures;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Party;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Wishes;
import org.plpexplorer.io.read.Samples;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.task.Progress;

class StoredFilesTest {
    @TempDir
    Path folder;

    /** A project with something of every kind that a dataset and a model can hold. */
    static Project rich() {
        Dataset cars = Samples.all().get(0).load();
        Examples given = new Examples(
                cars.outcomes(),
                cars.given().ratings(),
                new Pairs.Builder().add(3, 9, 2.5).build(),
                new Pairs.Builder().add(1, 2, 1).build());
        Judgment said = new Judgment(Fixtures.HONDA_SEDAN, Fixtures.FORD_SEDAN, Verdict.BETTER);
        Dataset dataset = new Dataset(
                cars.name(),
                cars.source(),
                given,
                List.of(new Person("Buyer", given.among(row -> row < 20))),
                Party.ALONE
                        .changed(first -> first.withAnswers(
                                        List.of(said.as(Judgment.Kind.NEITHER).because("Price")))
                                .withModel(2))
                        .joinedBy(Wishes.of("Partner")
                                .withPins(new Pins(Map.of(1, Order.of(0, 1)), 0, Set.of(3), 2))
                                .withAnswers(List.of(said))));
        Trained tree = Trained.learn(
                dataset, new Recipe(Settings.of(Shape.UICP, Settings.Method.EXACT), Protocol.CV, 7), Progress.NONE);
        Trained boosted = Trained.learn(
                dataset,
                new Recipe(Settings.DEFAULT.asForest(Settings.Ensemble.BOOSTED, 3), Protocol.NONE, 7),
                Progress.NONE);
        return Project.EMPTY
                .with(new DatasetItem(1, dataset))
                .with(new ModelItem(2, 1, "Figure 1", Fixtures.FIGURE_1, null)
                        .withPinned(Set.of(new NodeAddress.Reached(Fixtures.car(0, 1)))))
                .with(new ModelItem(3, 1, "Exact", tree.model(), tree.provenance())
                        .withPinned(Set.of(new NodeAddress.Tabled(0, 0))))
                .with(new ModelItem(4, 1, "Boosted", boosted.model(), boosted.provenance()))
                .with(new ModelItem(
                        5,
                        1,
                        "People",
                        Forest.of(Fixtures.CARS, List.of(Fixtures.FIGURE_1)),
                        null,
                        Set.of(),
                        List.of("Buyer")));
    }

    @Property(seed = "1", tries = 100)
    void everyModelComesBackFromItsJson(@ForAll long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        Domain domain = new Domain(Fixtures.domain(random, 4, 3).attributes().stream()
                .map(a -> new Attribute(
                        a.name() + " \"<é/\\>",
                        Stream.concat(a.values().stream(), Stream.of("")).toList(),
                        Map.of("old", "v0"),
                        null))
                .toList());
        Model model = random.nextBoolean()
                ? Fixtures.tree(random, domain)
                : Forest.of(domain, List.of(Fixtures.tree(random, domain), Fixtures.tree(random, domain)))
                        .withRule(Rule.top(2));
        Path file = Files.createTempFile("model", ".json");
        try {
            new ModelFile(model, null).write(file);
            assertThat(ModelFile.read(file).model()).isEqualTo(model);
        } finally {
            Files.delete(file);
        }
    }

    @Test
    void theSampleFileIsFigure1() {
        assertThat(ModelFile.figure1()).isEqualTo(Fixtures.FIGURE_1);
    }

    @Test
    void aProjectComesBackWhole() {
        Project project = rich();
        ProjectFile.write(project, folder.resolve("a.plp"));
        Project read = ProjectFile.read(folder.resolve("a.plp"));
        assertThat(read.all(ModelItem.class)).isEqualTo(project.all(ModelItem.class));
        DatasetItem before = project.all(DatasetItem.class).get(0);
        DatasetItem after = read.all(DatasetItem.class).get(0);

        assertThat(after.dataset().party()).isEqualTo(before.dataset().party());
        assertThat(Fingerprint.of(after.dataset().examples()))
                .isEqualTo(Fingerprint.of(before.dataset().examples()));
        assertThat(Fingerprint.of(after.dataset().people().get(0).examples()))
                .isEqualTo(Fingerprint.of(before.dataset().people().get(0).examples()));
        assertThat(after.dataset().nameOf(35)).isEqualTo(before.dataset().nameOf(35));
    }

    @Test
    void aDamagedOrNewerFileGetsAClearMessage() throws IOException {
        Path file = folder.resolve("a.plp");
        ProjectFile.write(rich(), file);
        byte[] good = Files.readAllBytes(file);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 100; i++) {
            byte[] bad = i % 2 == 0 ? Arrays.copyOf(good, random.nextInt(good.length)) : good.clone();
            if (i % 2 == 1) {
                bad[random.nextInt(10, bad.length - 12)] ^= (byte) 0x55;
            }
            if (Arrays.equals(unpacked(bad), unpacked(good))) {
                // A changed byte can point to another copy of the same text, which is no damage.
                continue;
            }
            Files.write(file, bad);
            assertThatThrownBy(() -> ProjectFile.read(file))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("a.plp")
                    .hasMessageContaining("damaged");
        }
        writeZipped(file, JsonFormat.MAPPER.readTree("{\"format\": \"plp-project\", \"version\": 3, \"items\": 7}"));
        assertThatThrownBy(() -> ProjectFile.read(file)).hasMessageContaining("saved by a newer PLP Explorer");
    }

    private static byte[] unpacked(byte[] packed) {
        try (GZIPInputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            return in.readAllBytes();
        } catch (IOException damaged) {
            return new byte[0];
        }
    }

    /** Whatever is done to the JSON, the file is refused clearly, or what it gives can be used. */
    @Test
    void fuzzedFilesYieldOnlyClearErrors() throws IOException {
        Path project = folder.resolve("a.plp");
        Path model = folder.resolve("a.json");
        ProjectFile.write(rich(), project);
        ModelItem item = rich().all(ModelItem.class).get(1);
        new ModelFile(item.model(), item.provenance()).write(model);
        JsonNode projectJson =
                JsonFormat.MAPPER.readTree(new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(project))));
        JsonNode modelJson = JsonFormat.MAPPER.readTree(model.toFile());
        assertThat(projectJson.toString()).doesNotContain("org.plpexplorer", "java.");
        SplittableRandom random = new SplittableRandom(2);
        int refused = 0;
        for (int i = 0; i < 1_500; i++) {
            try {
                if (i % 2 == 0) {
                    writeZipped(project, spoiled(projectJson, random));
                    Project read = ProjectFile.read(project);
                    read.all(ModelItem.class)
                            .forEach(one -> Accuracy.of(
                                    one.model(),
                                    read.find(DatasetItem.class, one.datasetId())
                                            .orElseThrow()
                                            .dataset()
                                            .readAs(one.model().domain())
                                            .examples()));
                } else {
                    Files.writeString(model, spoiled(modelJson, random).toString());
                    Findings.kind(ModelFile.read(model).model());
                }
            } catch (BadInputException clear) {
                assertThat(clear).hasMessageStartingWith(folder.toString());
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(700);
    }

    private static JsonNode spoiled(JsonNode original, RandomGenerator random) throws IOException {
        JsonNode root = original.deepCopy();
        List<String> junk = List.of(
                "null",
                "-1",
                "0",
                "1",
                "2",
                "36",
                "1e400",
                "99999999999",
                "0.5",
                "\"\"",
                "\"sedan\"",
                "\"Make\"",
                "[]",
                "{}",
                "[0]",
                "true");
        for (JsonNode parent = root; ; ) {
            List<String> keys = parent.propertyStream().map(Map.Entry::getKey).toList();
            int index = random.nextInt(parent.size());
            JsonNode child = parent.isArray() ? parent.get(index) : parent.get(keys.get(index));
            if (child.isEmpty() || random.nextInt(12) == 0) {
                JsonNode other = JsonFormat.MAPPER.readTree(junk.get(random.nextInt(junk.size())));
                if (parent instanceof ArrayNode array) {
                    Runnable[] changes = {
                        () -> array.remove(index), () -> array.add(child), () -> array.set(index, other)
                    };
                    changes[random.nextInt(3)].run();
                } else {
                    ((ObjectNode) parent).set(keys.get(index), other);
                }
                return root;
            }
            // The header is quickly exhausted, so the walk leans towards what has more in it.
            parent = parent == root && random.nextInt(10) > 0 && root.has("items") ? root.get("items") : child;
        }
    }

    private static void writeZipped(Path file, JsonNode json) throws IOException {
        JsonFormat.MAPPER.writeValue(new GZIPOutputStream(Files.newOutputStream(file)), json);
    }
}
