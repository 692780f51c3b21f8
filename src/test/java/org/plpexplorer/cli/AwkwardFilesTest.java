package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.io.read.table.Sheet;

/** Ordinary files that are easy to misread, through the commands. */
class AwkwardFilesTest {
    @TempDir
    private Path folder;

    private static Path awkward(String name) {
        return Path.of("src/test/resources/awkward", name);
    }

    private Path file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "t", ".csv"), text);
    }

    private Path learn(Path data) {
        Path model = folder.resolve("model.json");
        plp("learn", data, "--best=highest", "--test=none", "-o", model).ok();
        return model;
    }

    private Run rank(Path model, Path data, String... options) {
        return options.length == 0
                ? plp("rank", model, data, "-o", folder.resolve("ranked.csv"))
                : plp("rank", model, data, "-o", folder.resolve("ranked.csv"), options[0]);
    }

    private Map<String, Integer> ranks() throws IOException {
        Map<String, Integer> ranks = new HashMap<>();
        List<String> lines = Files.readAllLines(folder.resolve("ranked.csv"));
        int at = Sheet.cellsOf(lines.get(0)).indexOf("rank");
        lines.stream().skip(1).map(Sheet::cellsOf).forEach(row -> ranks.put(row.get(0), Integer.valueOf(row.get(at))));
        return ranks;
    }

    private String export(Path model, String ending) throws IOException {
        Path picture = folder.resolve("picture." + ending);
        plp("export", model, "-o", picture).ok();
        return Files.readString(picture);
    }

    @Test
    void newNumbersAreNumbersAndWordsAmongThemAreBlanks() throws IOException {
        Run run =
                rank(learn(awkward("laptops.csv")), awkward("laptops-new.csv")).ok();
        Map<String, Integer> ranks = ranks();
        assertThat(List.of("ram64", "ram24", "32GB")).allMatch(name -> ranks.get(name) < ranks.get("ram4"));
        assertThat(ranks.get("32GB")).isEqualTo(ranks.get("ram32"));
        assertThat(List.of("na", "div", "call"))
                .allMatch(name -> ranks.get(name).equals(ranks.get("blankprice")));
        assertThat(run.err()).contains("\"n/a\", \"#DIV/0!\" and \"call us\"", "taken to be in GB");
    }

    @Test
    void fractionsAndOtherCurrenciesAreRefused() throws IOException {
        assertThat(rank(learn(awkward("percent.csv")), awkward("percent-new.csv"))
                        .refusal())
                .contains("expects percentages");
        Path dollars = learn(file("Price,Stars\n$5,4\n$7,3\n$9,2\n$11,1\n"));
        assertThat(rank(dollars, file("Name,Price\na,¥500\nb,¥900\n")).refusal())
                .contains("expects amounts in $");
        assertThat(rank(dollars, file("Name,Price\na,$5\nb,JPY 900\n")).refusal())
                .contains("$ and JPY");
    }

    @Test
    void newDatesFollowTheModelUnlessTheUserOrTheFileSaysOtherwise() throws IOException {
        Path model = learn(awkward("dmy.csv"));
        assertThat(rank(model, awkward("dmy-new.csv")).ok().err()).isEmpty();
        assertThat(ranks().get("1 Dec")).isLessThan(ranks().get("12 Jan"));
        rank(model, awkward("dmy-new.csv"), "--dates=mdy").ok();
        assertThat(ranks().get("1 Dec")).isGreaterThan(ranks().get("12 Jan"));
        rank(model, file("Name,Brand,Listed,Sold\nJan,a,01/12/2024,12/30/2024\nDec,a,12/01/2024,12/31/2024\n"))
                .ok();
        assertThat(ranks().get("Dec")).isLessThan(ranks().get("Jan"));
    }

    @Test
    void aColumnOfErrorsAndNumbersIsLearnedFromWithAWarning() {
        Run run = plp("info", awkward("errors.xlsx"), "--json");
        assertThat(run.json().at("/attributes/1/number").asBoolean()).isTrue();
        assertThat(run.err()).contains("\"Ratio\"", "#DIV/0!");
    }

    @Test
    void durationsAreCutAtRoundTimes() {
        assertThat(plp("info", awkward("times.xlsx"), "--bins=2").ok().out()).containsPattern("under (1:45|2:00)");
        assertThat(plp("info", awkward("times.xlsx"), "--cuts=Journey=1:30")
                        .ok()
                        .out())
                .contains("1:30 or more");
    }

    @Test
    void hiddenColumnsAndRowsAreAnnouncedAndCanBeChosen() {
        Run hidden = plp("learn", awkward("hiddencol.xlsx"), "--best=highest").ok();
        assertThat(hidden.out()).contains("The label is \"Stars\"");
        assertThat(hidden.err()).contains("Helper (hidden)");
        assertThat(plp("info", awkward("hiddencol.xlsx"), "--use=Helper", "--json")
                        .json()
                        .at("/attributes/1/name")
                        .asText())
                .isEqualTo("Helper");
        assertThat(plp("info", awkward("filtered.xlsx")).ok().err()).contains("hides 3 rows", "--visible-rows");
        assertThat(plp("info", awkward("filtered.xlsx"), "--visible-rows", "--json")
                        .json()
                        .get("outcomes")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void aColumnLeftOutForItsCellsIsAWarningUntilItIsConfirmed() throws IOException {
        Path data = file(IntStream.range(0, 20)
                .mapToObj(row -> "%s,size %d,%d\n".formatted(row % 2 == 0 ? "red" : "blue", row, row % 2))
                .collect(Collectors.joining("", "Colour,Size,Stars\n", "")));
        assertThat(plp("learn", data, "--best=highest").ok().err()).contains("Left out of learning: Size");
        assertThat(plp("learn", data, "--best=highest", "--ignore=Size").ok().err())
                .doesNotContain("Size");
    }

    @Test
    void notesAtTheEndAreNoLabel() throws IOException {
        Path data = file("Name,Price,Notes\na,1,clean\nb,2,rusty\nc,3,clean\n");
        assertThat(plp("learn", data, "--best=highest").refusal()).contains("no column that looks like a label");
        assertThat(plp("info", data, "--json").json().get("labels")).isEmpty();
    }

    @Test
    void anSvgKeepsLongNamesApartAndWhole() throws IOException {
        String svg = export(learn(awkward("long.csv")), "svg");
        assertThat(svg).contains("…before the trip", "…after the trip", "…and family", "…but not family");
        assertThat(svg).contains(Files.readAllLines(awkward("long.csv")).get(0).split(",")[0]);
    }

    @Test
    void aScriptWithNoFontIsNamed() throws IOException {
        // No font has a letter for the last private code point.
        Path model = learn(file("Sign,Stars\n\uDBFF\uDFFD,2\nplain,1\n"));
        for (String ending : List.of("png", "pdf")) {
            assertThat(plp("export", model, "-o", folder.resolve("p." + ending))
                            .ok()
                            .err())
                    .contains("No font", "symbols");
        }
        assertThat(plp("export", learn(awkward("long.csv")), "-o", folder.resolve("p.png"))
                        .ok()
                        .err())
                .isEmpty();
    }

    @Test
    void dotKeepsWithinWhatGraphvizReads() throws IOException {
        Path data = file(IntStream.range(0, 4_500)
                .mapToObj(row -> "a rather long value number %d,%d\n".formatted(row % 1_500, row % 1_500))
                .collect(Collectors.joining("", "Kind,Stars\n", "")));
        Path model = folder.resolve("model.json");
        plp("learn", data, "--best=highest", "--test=none", "--class=uiup", "-o", model)
                .ok();
        String dot = export(model, "dot");
        assertThat(dot.length()).isGreaterThan(16_384);
        assertThat(Pattern.compile("\"[^\"]*\"").matcher(dot).results())
                .allMatch(string -> string.group().length() < 4_000);
    }
}
