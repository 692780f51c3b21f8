package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.analysis.Baselines;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Split;
import org.plpexplorer.experiment.Contender;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.learn.Learners;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Role;
import org.plpexplorer.task.Progress;

class TrustedEstimatesTest {

    @TempDir
    Path folder;

    /** What makes the rows of one item differ. */
    enum Disguise {
        AGE,
        AGE_WITHOUT_NAMES,
        AGE_WITH_SLIPS,
        WEEKDAY,
        WEEKDAY_WITHOUT_PEOPLE
    }

    /** Everyone rates an item alike, for no reason that its values show. */
    private Path noiseByPeople(Disguise disguise) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        boolean named = disguise != Disguise.AGE_WITHOUT_NAMES && disguise != Disguise.AGE_WITH_SLIPS;
        boolean people = disguise != Disguise.WEEKDAY_WITHOUT_PEOPLE;
        StringBuilder text =
                new StringBuilder((people ? "Person," : "") + (named ? "Name," : "") + "Extra,A,B,C,D,E,F,Rating\n");
        for (int item = 0; item < 120; item++) {
            String cells = random.ints(6, 0, 5).mapToObj(value -> ",v" + value).collect(Collectors.joining()) + ","
                    + random.nextInt(1, 6);
            for (int person = 0; person < 12; person++) {
                int extra = switch (disguise) {
                    case WEEKDAY, WEEKDAY_WITHOUT_PEOPLE -> random.nextInt(7);
                    case AGE_WITH_SLIPS -> 20 + 3 * person + (random.nextInt(30) == 0 ? 1 : 0);
                    default -> 20 + 3 * person;
                };
                text.append(people ? "P" + person + "," : "")
                        .append(named ? "item " + item + "," : "")
                        .append(extra)
                        .append(cells)
                        .append('\n');
            }
        }
        return Files.writeString(folder.resolve("noise.csv"), text);
    }

    @ParameterizedTest
    @EnumSource
    void anItemRatedSeveralTimesStaysOnOneSide(Disguise disguise) throws IOException {
        JsonNode result = plp(
                        "learn", noiseByPeople(disguise), "--best=highest", "--forest=boosted", "--trees=60", "--json")
                .json();

        assertThat(decidedRightly(result.get("train"))).isGreaterThan(0.75);
        assertThat(decidedRightly(result.get("test"))).isBetween(0.38, 0.62);
    }

    @Test
    void alsoInExperiments() throws IOException {
        Path points = folder.resolve("points.csv");
        plp(
                        "curve",
                        "table",
                        noiseByPeople(Disguise.WEEKDAY),
                        "--best=highest",
                        "--learner=boosted:trees=60",
                        "--repeats=4",
                        "-o",
                        points)
                .ok();

        String line = Files.readAllLines(points).get(1);
        assertThat(Double.parseDouble(line.split(",")[1])).isLessThan(62);
    }

    /** Were anything taken from the test rows, such as a cut, changing their numbers would change the model. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "compact",
                "greedy-cicp",
                "exact-uiup",
                "bagged-greedy-uiup:trees=9",
                "boosted:trees=20",
                "additive"
            })
    void nothingIsLearnedFromTheRowsThatAreHeldOut(String learner) throws IOException {
        Settings settings = ((Contender.Learner) Contender.of(learner)).settings();
        Split plain = heldOutScaledBy(1);
        Split changed = heldOutScaledBy(7);

        assertThat(changed.train().domain()).isNotEqualTo(plain.train().domain());
        assertThat(Learners.learn(changed.train(), settings, 1, Progress.NONE)
                        .model()
                        .tiers(plain.train().outcomes()))
                .isEqualTo(Learners.learn(plain.train(), settings, 1, Progress.NONE)
                        .model()
                        .tiers(plain.train().outcomes()));
    }

    private Split heldOutScaledBy(int factor) throws IOException {
        SplittableRandom random = new SplittableRandom(2);
        StringBuilder text = new StringBuilder("X,Y,Z,Rating\n");
        for (int row = 0; row < 200; row++) {
            int[] cells = random.ints(3, 100, 1_000).toArray();
            int scale = row % 3 == 0 ? factor : 1;
            text.append("%d,%d,%d,%d\n"
                    .formatted(
                            scale * cells[0],
                            scale * cells[1],
                            scale * cells[2],
                            (2 * cells[0] - cells[1] + random.nextInt(1_000, 1_500)) / 600));
        }
        Examples examples = Draft.open(
                        Files.writeString(folder.resolve("numbers.csv"), text), Dialect.GUESS, Progress.NONE)
                .withRole(3, Role.LABEL)
                .withOrder(LabelOrder.of(Direction.HIGHER))
                .build(Progress.NONE)
                .dataset()
                .examples();
        return new Split(examples.among(row -> row % 3 != 0), examples.among(row -> row % 3 == 0), 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"same", "words", "reversed", "finer", "slips", "blanks"})
    void aColumnThatRepeatsTheLabelIsPointedOut(String copy) throws IOException {
        SplittableRandom random = new SplittableRandom(3);
        StringBuilder text = new StringBuilder("A,Stars,Rating\n");
        for (int row = 0; row < 200; row++) {
            int rating = random.nextInt(1, 6);
            Object stars = switch (copy) {
                case "words" ->
                    List.of("", "plum", "fig", "pear", "lime", "date").get(rating);
                case "reversed" -> 60 - 10 * rating;
                case "finer" -> rating + random.nextInt(100) / 100.0;
                case "slips" -> row % 40 == 0 ? 6 - rating : rating;
                case "blanks" -> row % 8 == 0 ? "" : rating;
                default -> rating;
            };
            text.append(rating + random.nextInt(3))
                    .append(',')
                    .append(stars)
                    .append(',')
                    .append(rating)
                    .append('\n');
        }
        Path table = Files.writeString(folder.resolve("twice.csv"), text);

        assertThat(plp("learn", table, "--best=highest", "--json").ok().err())
                .contains("Warning: Stars repeats the label");
        assertThat(plp("learn", table, "--best=highest", "--exclude=Stars").ok().err())
                .doesNotContain("the label");
        assertThat(plp("curve", "table", table, "--best=highest", "--learner=greedy-uiup", "--repeats=2")
                        .ok()
                        .out())
                .contains("Stars repeats the label");
    }

    @Test
    void aTreeHasItsMarginAndBaselinesEverywhere() throws IOException {
        Path data = Path.of("sample-data/auto-mpg.csv");
        Path model = folder.resolve("model.json");
        Run run = plp("learn", data, "--best=highest", "--time-limit=600", "-o", model)
                .ok();
        Provenance saved = Objects.requireNonNull(ModelFile.read(model).provenance());
        Baselines baselines = saved.baselines().orElseThrow();

        assertThat(run.err()).doesNotContain("repeats");
        assertThat(saved.estimate().margin()).isBetween(0.005, 0.04);
        assertThat(baselines.single().tally().total()).isEqualTo(saved.test().total());
        assertThat(baselines.single().accuracy())
                .isBetween(0.8, baselines.additive().accuracy());
        assertThat(run.out()).contains(saved.estimate().words(), baselines.words());
        JsonNode additive = plp("learn", data, "--best=highest", "--forest=additive", "--json")
                .json();
        assertThat(additive.at("/test/correct").asDouble())
                .isEqualTo(baselines.additive().tally().correct());
        assertThat(additive.at("/test/margin").asDouble())
                .isEqualTo(baselines.additive().margin());
        plp("report", model, data, "--best=highest", "-o", folder.resolve("page.html"))
                .ok();
        assertThat(Files.readString(folder.resolve("page.html")))
                .contains(saved.estimate().words(), baselines.words());
    }

    @Test
    void aTimeLimitThatCannotHoldIsRefused() throws IOException {
        Path table = Files.writeString(
                folder.resolve("many.csv"),
                IntStream.range(0, 12_000)
                        .mapToObj(row -> "v%d,w%d,%d\n".formatted(row % 4_000, row % 3, row % 5))
                        .collect(Collectors.joining("", "Shop,Kind,Rating\n", "")));

        assertThat(plp("learn", table, "--best=highest", "--use=Shop", "--method=exact", "--time-limit=2")
                        .refusal())
                .contains("Allow 4 seconds");
        plp("learn", table, "--best=highest", "--use=Shop", "--method=exact", "--time-limit=2", "--exclude=Shop")
                .ok();
    }

    private static double decidedRightly(JsonNode tally) {
        return tally.get("correct").asDouble()
                / (tally.get("correct").asDouble() + tally.get("wrong").asDouble());
    }
}
