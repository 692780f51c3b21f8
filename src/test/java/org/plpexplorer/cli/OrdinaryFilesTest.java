package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Role;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.task.Progress;

/** Tables as people keep them, from the command line. */
class OrdinaryFilesTest {
    private static final String CARS = """
Name,Year,Price,Rating
Škoda,2021,11000,5
Ford,2016,19900,3
Fiat,2018,22300,2
Opel,2012,27500,1
Seat,2019,14200,4
Audi,2014,17900,3
""";

    @TempDir
    private Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path learn(String table, Object... options) throws IOException {
        Path model = folder.resolve("model.json");
        plp(Stream.concat(
                                Stream.of(
                                        "learn",
                                        file("train.csv", table),
                                        "--best=highest",
                                        "--test=none",
                                        "-o",
                                        model),
                                Stream.of(options))
                        .toArray())
                .ok();
        return model;
    }

    private static String withColumn(String heading, String cell) {
        return CARS.replaceAll("(\\d)\n", "$1," + cell + "\n").replace("Rating", "Rating," + heading);
    }

    private List<String> values(String cells, Object... options) throws IOException {
        Path table = file("values.csv", "X|Rating\n" + cells.replace(";", "|1\n") + "|2\n");
        JsonNode info = plp(Stream.concat(Stream.of("info", table, "--json", "--use=X"), Stream.of(options))
                        .toArray())
                .json();
        List<String> names = new ArrayList<>();
        info.at("/attributes/0/values").forEach(value -> names.add(value.asText()));
        return names;
    }

    private String ranked(Path model, String table, Object... options) throws IOException {
        Path out = folder.resolve("ranked.csv");
        plp(Stream.concat(Stream.of("rank", model, file("new.csv", table), "-o", out), Stream.of(options))
                        .toArray())
                .ok();
        return Files.readString(out);
    }

    @Test
    void evaluatesOnTheLabelThatWasLearnedFrom() throws IOException {
        Path model = learn(CARS, "--lower-is-better=Price");
        JsonNode expected = plp("evaluate", model, file("a.csv", CARS), "--best=highest", "--json")
                .json();
        for (String table : List.of(
                withColumn("Listing ID", "7$1"),
                withColumn("Doors", "4"),
                ranked(model, CARS),
                CARS.replaceAll("(.*),(.*),(.*),(.*)", "$4,$3,$2,$1"))) {
            Run run = plp("evaluate", model, file("b.csv", table), "--best=highest", "--json");
            assertThat(run.json()).isEqualTo(expected);
            assertThat(run.err()).contains("The label is \"Rating\"");
        }
    }

    @Test
    void saysWhichColumnIsTheLabelAndSuggestsALikelierOne() throws IOException {
        assertThat(plp("learn", file("a.csv", withColumn("Listing ID", "7$1")), "--best=highest")
                        .ok()
                        .out())
                .contains("The label is \"Rating\"");
        assertThat(plp("learn", file("a.csv", withColumn("timestamp", "153081659$1")), "--best=highest")
                        .ok()
                        .out())
                .contains("The label is \"Rating\"");
        String namesLast = IntStream.range(0, 12)
                .mapToObj(i -> "%d,%d,%d Ford Ka\n".formatted(i % 2, i % 3, 2000 + i))
                .collect(Collectors.joining("", "Doors,Mark,Listing\n", ""));
        assertThat(plp("info", file("a.csv", namesLast)).ok().out()).contains("The label is \"Mark\"");
        Run info = plp("info", file("a.csv", withColumn("Doors", "4"))).ok();
        assertThat(info.out()).contains("The label is \"Doors\"");
        assertThat(info.err()).contains("--label Rating");
    }

    @Test
    void convertsUnits() throws IOException {
        assertThat(values("2 TB;512 GB;1 TB;256 GB")).containsExactly("256 GB", "512 GB", "1000 GB", "2000 GB");
        assertThat(values("$2B;$900K;$1.5bn;$15M")).containsExactly("900000", "15000000", "1500000000", "2000000000");
        assertThat(values("43k;9500;1.1k;1100")).containsExactly("1100", "9500", "43000");
        assertThat(values("$1.2m;$900k")).containsExactly("900000", "1200000");
        assertThat(values("1-2 years;6-9 months")).containsExactly("6-9 months", "1-2 years");
        Path disks = learn("Disk,Score\n256 GB,1\n512 GB,2\n1 TB,3\n2 TB,4\n");
        assertThat(ranked(disks, "Name,Disk\na,1 TB\nb,2 TB\n")).endsWith("b,2 TB,1\na,1 TB,2\n");
        assertThat(plp("info", file("a.csv", "X,Rating\n720p,1\n4K,2\n1080p,1\n"), "--higher-is-better=X")
                        .refusal())
                .contains("one unit");
        assertThat(plp("info", file("a.csv", "X,Rating\n$5,1\n€4,2\n")).refusal())
                .contains("one currency");
    }

    @ParameterizedTest
    @ValueSource(strings = {"24k", "24.900", "24,900", "$24.9k"})
    void readsATypedNumberAsTheModelsNumbers(String price) throws IOException {
        Path model = learn(CARS, "--lower-is-better=Price", "--ignore=Year", "--cuts=Price=15000,20000");
        assertThat(plp("compare", model, "Price=" + price, "Price=16000", "--json")
                        .json()
                        .get("result")
                        .asText())
                .isEqualTo("worse");
    }

    @Test
    void leavesOutAFinalAverageButNotAValueOrAName() throws IOException {
        Map<String, Integer> rows = Map.of(
                CARS + "Average,2017,18800,3\n",
                6,
                CARS + "Mean,,18800,3\nMax,,27500,5\n",
                6,
                CARS + "Max,2017,18800,3\n",
                7,
                "State,Price,Rating\naverage,1,2\ngood,2,3\npoor,3,1\naverage,4,2\n",
                4);
        for (var table : rows.entrySet()) {
            assertThat(plp("info", file("a.csv", table.getKey()), "--json")
                            .json()
                            .get("outcomes")
                            .asInt())
                    .isEqualTo(table.getValue());
        }
    }

    @Test
    void settlesTheDecimalMarkBySeparatorOtherColumnsOrModel() throws IOException {
        String points = CARS.replaceAll(",(\\d\\d)(\\d{3}),", ",$1.$2,");
        assertThat(plp("info", file("a.csv", points.replace(',', ';')), "--categories=Price")
                        .ok()
                        .out())
                .contains("19900");
        assertThat(plp("info", file("a.csv", "Price,Miles,Rating\n\"$19,900\",\"43,000\",1\n\"$9,900\",\"3,000\",2\n"))
                        .ok()
                        .err())
                .isEmpty();
        Path model = learn(CARS, "--lower-is-better=Price", "--ignore=Year", "--class=uiup");
        Run run = plp("evaluate", model, file("a.csv", points), "--best=highest", "--json");
        assertThat(run.json())
                .isEqualTo(plp("evaluate", model, file("b.csv", CARS), "--best=highest", "--json")
                        .json());
        assertThat(run.err()).doesNotContain("Warning");
        assertThat(plp("evaluate", model, file("a.csv", points), "--best=highest", "--decimal=point", "--json")
                        .json()
                        .get("correct")
                        .asInt())
                .isZero();
    }

    /** In each file Opel loses to Ford, and Ford beats Fiat. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "item1,item2,label\nOpel,Ford,0\nFord,Fiat,1",
                "first,second,winner\nOpel,Ford,0\nFord,Fiat,1",
                "item1,item2,winner\nOpel,Ford,2\nFord,Fiat,1",
                "item1,item2,winner\n4,2,2\n2,3,1",
                "item0,item1,choice\nOpel,Ford,1\nFord,Fiat,0",
                "A,B,B won\nOpel,Ford,yes\nFord,Fiat,no",
                "Opel,Ford,0\nFord,Fiat,1",
                "home,away,home score,away score\nOpel,Ford,0,3\nFord,Fiat,2,1",
                "team1,team2,goals2,goals1\nOpel,Ford,3,0\nFord,Fiat,1,2",
                "Option A,Option B,Choice\nOpel,Ford,B\nFord,Fiat,A",
                "A,B,Picked\nOpel,Ford,Ford\nFord,Fiat,Ford",
                "x,y,Mine\nOpel,Ford,Ford\nFord,Fiat,Ford"
            })
    void readsWhoWonAPair(String pairs) throws IOException {
        Path model = learn(CARS, "--lower-is-better=Price", "--ignore=Year", "--cuts=Price=20000");
        JsonNode tally = plp("evaluate", model, file("a.csv", CARS), "--pairs", file("p.csv", pairs), "--json")
                .json();
        assertThat(tally.get("correct").asInt()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x,y,choice\nOpel,Ford,0\nFord,Fiat,1", "x,y,margin\nOpel,Ford,-7\nFord,Fiat,12"})
    void asksAboutAResultThatItCannotRead(String pairs) throws IOException {
        assertThat(plp("info", file("a.csv", CARS), "--pairs", file("p.csv", pairs))
                        .refusal())
                .contains("first", "second");
    }

    @Test
    void placesNewNumbersInAPinnedOrder() throws IOException {
        Path model = learn("RAM,Score\n8,1\n16,2\n32,3\n8,1\n", "--higher-is-better=RAM");
        assertThat(ranked(model, "Name,RAM\na,8\nb,64\nc,24\n")).isEqualTo("Name,RAM,rank\nb,64,1\nc,24,2\na,8,3\n");
    }

    @Test
    void refusesTheEndingOfAnotherKindOfFile() throws IOException {
        Path model = learn(CARS);
        Path data = file("a.csv", CARS);
        Path kept = file("kept.csv", "mine");
        assertThat(plp("learn", data, "--best=highest", "-o", kept).refusal()).contains(".json");
        assertThat(plp("report", model, data, "-o", kept).refusal()).contains(".html");
        assertThat(plp("rank", model, data, "-o", folder.resolve("out.XLSX")).refusal())
                .contains(".csv");
        assertThat(kept).hasContent("mine");
        plp("rank", model, data, "-o", folder.resolve("out")).ok();
        plp("learn", data, "--best=highest", "-o", folder.resolve("out.v2")).ok();
    }

    @Test
    void writesARankingThatReadsBack() throws IOException {
        Path model = learn(CARS, "--forest=bagged", "--trees=3");
        String european =
                "\uFEFF" + CARS.replaceAll(",(\\d\\d)(\\d{3}),", ",$1.$2,").replace(',', ';');
        assertThat(ranked(model, european, "--decimal=comma"))
                .startsWith("\uFEFFName;Year;Price;Rating;rank\n")
                .contains("Škoda;2021;11.000;5;");
        assertThat(ranked(model, ranked(model, ranked(model, CARS))))
                .startsWith("Name,Year,Price,Rating,rank (input),rank (input 2),rank\n");
        assertThat(plp("rank", model, file("a.csv", CARS), "-o", folder.resolve("r.csv"))
                        .ok()
                        .out())
                .contains("Borda");
    }

    @Test
    void printsEveryKeyForEachPerson() throws IOException {
        Path pairs = file("p.csv", "person,better,worse\nP1,Ford,Opel\nP2,Opel,Ford\n");
        JsonNode result = plp("learn", file("a.csv", CARS), "--pairs", pairs, "--each-person", "--json")
                .json();
        assertThat(result.fieldNames()).toIterable().contains("size", "optimal", "seconds", "train", "test", "rule");
        assertThat(result.get("test").fieldNames()).toIterable().contains("correct", "wrong", "undecided", "margin");
    }

    @Test
    void takesRowsThatLeaveOffTheirNotes() throws IOException {
        String table = CARS.replace("Rating", "Rating,Notes").replace("11000,5", "11000,5,rust");
        assertThat(plp("info", file("a.csv", table), "--json")
                        .json()
                        .get("outcomes")
                        .asInt())
                .isEqualTo(6);
        assertThat(plp("info", file("a.csv", table.replace("22300,", ""))).refusal())
                .contains("row 4");
    }

    @Test
    void knowsStarsAndGrades() throws IOException {
        assertThat(values("★★★;★☆☆;★★½;★★")).containsExactly("★☆☆", "★★", "★★½", "★★★");
        assertThat(values("A;B-;A+;F;B")).containsExactly("F", "B-", "B", "A", "A+");
        assertThat(plp("learn", file("a.csv", "X,Rating\n1,buy\n2,skip\n"), "--best=highest")
                        .refusal())
                .contains("have no highest or lowest", "--order");
    }

    @Test
    void reportsTheLabelThatMakesTheModelAgain() throws IOException {
        Path page = folder.resolve("r.html");
        plp("report", learn(CARS), file("a.csv", withColumn("Doors", "4")), "--best=highest", "-o", page)
                .ok();
        assertThat(Files.readString(page)).contains("--label=Rating");
    }

    @Test
    void reportsWithoutALabel() throws IOException {
        Path page = folder.resolve("r.html");
        plp("report", learn(CARS), file("a.csv", CARS.replaceAll(",\\w+\n", "\n")), "-o", page)
                .ok();
        assertThat(Files.readString(page)).contains("Ranking", "Audi", "no examples");
    }

    @Test
    void namesRangesWithoutOverlap() throws IOException {
        assertThat(values("2012;2017;2022", "--cuts=X=2016,2018,2019"))
                .containsExactly("before 2016", "2016 to 2017", "2018", "2019 or later");
        assertThat(values("1;7;12", "--cuts=X=5,10")).containsExactly("under 5", "5 to 9", "10 or more");
        assertThat(values("1;7.5;12", "--cuts=X=5,10")).containsExactly("under 5", "5 to 10", "10 or more");
        assertThat(values("9000;25000", "--cuts=X=15000,20000"))
                .containsExactly("under 15,000", "15,000 to 20,000", "20,000 or more");
    }

    @ParameterizedTest
    @ValueSource(strings = {"10,000,20,000", "10,500,20,500", "12,500"})
    void refusesThousandsSeparatorsInCuts(String cuts) throws IOException {
        assertThat(plp("info", file("a.csv", CARS), "--cuts=Price=" + cuts).refusal())
                .contains("Drop the thousands separators");
    }

    @Test
    void learnsFromAProjectAsTheWindowDoes() throws IOException {
        Draft draft = Draft.open(file("cars.csv", CARS), Dialect.GUESS, Progress.NONE);
        Dataset read = draft.withRole(3, Role.LABEL)
                .withOrder(LabelOrder.of(Direction.HIGHER))
                .withCoding(1, coding -> coding.withBetter(Direction.LOWER))
                .build(Progress.NONE)
                .dataset();
        Dataset judged = read.withJudgments(
                List.of(new Judgment(read.outcomes().get(3), read.outcomes().get(0), Verdict.BETTER)));
        Path project = folder.resolve("x.plp");
        ProjectFile.write(
                Project.EMPTY.with(new DatasetItem(1, read.named("other"))).with(new DatasetItem(2, judged)), project);
        Path model = folder.resolve("m.json");

        assertThat(plp("learn", project).refusal()).contains("--dataset", "other", "cars");
        assertThat(plp("learn", project, "--dataset=cars", "--bins=3").refusal())
                .contains("--bins");
        plp("learn", project, "--dataset=cars", "-o", model).ok();

        Trained expected = Trained.learn(judged, Recipe.DEFAULT, Progress.NONE);
        ModelFile saved = ModelFile.read(model);
        assertThat(saved.model()).isEqualTo(expected.model());
        assertThat(Objects.requireNonNull(saved.provenance()).dataHash())
                .isEqualTo(expected.provenance().dataHash());
    }
}
