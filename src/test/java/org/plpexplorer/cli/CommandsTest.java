package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plpexplorer.Fixtures;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;

class CommandsTest {
    private static final String FIGURE_1 = "sample-data/cars-figure-1.json";
    private static final String CARS = "sample-data/cars.csv";
    private static final String FORD = "BodyType=sedan,Make=Ford,Price=medium,Transmission=automatic";
    private static final String HONDA = "bodytype = Sedan, make=honda, price=high, transmission=manual";

    @TempDir
    Path folder;

    @Test
    void compareNamesTheDivergenceNode() {
        JsonNode result = plp("compare", FIGURE_1, FORD, HONDA, "--json").json();
        assertThat(List.of(
                        result.get("result").asText(), result.get("attribute").asText()))
                .containsExactly("better", "Price");
        assertThat(plp("compare", FIGURE_1, "36", "honda minivan, low price, manual", "--data", CARS, "--json")
                        .json()
                        .get("result")
                        .asText())
                .isEqualTo("worse");
        assertThat(plp("compare", FIGURE_1, FORD, FORD, "--json")
                        .json()
                        .get("attribute")
                        .isNull())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--class=compact",
                "--class=uicp",
                "--class=ciup-dfs --test=pairs",
                "--class=ciup --method=exact --test=outcomes",
                "--forest=bagged --trees=25",
                "--forest=boosted --trees=20 --test=none"
            })
    void aSavedModelScoresAsItDidWhenItWasLearned(String options) {
        Path model = folder.resolve("model.json");
        Object[] data = {"sample-data/wine.csv", "--best", "lowest", "--json"};
        JsonNode learned = plp(Stream.of(
                                Stream.of("learn", "-o", model), Stream.of(data), Stream.of(options.split(" ")))
                        .flatMap(s -> s)
                        .toArray())
                .json();
        JsonNode evaluated = plp(Stream.concat(Stream.of("evaluate", model), Stream.of(data))
                        .toArray())
                .json();
        long expected = learned.at("/train/correct").asLong()
                + (options.contains("pairs") ? learned.at("/test/correct").asLong() : 0);
        if (options.contains("outcomes")) {
            assertThat(evaluated.get("correct").asLong()).isGreaterThan(expected);
        } else {
            assertThat(evaluated.get("correct").asLong()).isEqualTo(expected);
        }
        assertThat(learned.get("optimal").asBoolean()).isEqualTo(options.contains("exact"));
        assertThat(learned.get("test").isNull()).isEqualTo(options.contains("none"));
    }

    @Test
    void pinsAreKept() {
        Path model = folder.resolve("model.json");
        plp(
                        "learn",
                        CARS,
                        "--best=lowest",
                        "--root=make",
                        "--pin=Make=Ford,Honda",
                        "--exclude=Price",
                        "--max-depth=2",
                        "-o",
                        model)
                .ok();
        Tree tree = (Tree) ModelFile.read(model).model();
        assertThat(tree.best().describe(tree.domain())).isEqualTo("Make is Ford and BodyType is minivan");
    }

    @Test
    void rankWritesTheInputsRowsBestFirstWithNoFormulas() throws IOException {
        Path table = Files.writeString(folder.resolve("in.csv"), """
                Name,BodyType,Make,Price,Transmission,Note
                =1+1,sport,Ford,low,manual,-5
                Van,minivan,Ford,low,manual,"a, b"
                Truck,pickup,Ford,low,manual,
                Other van,minivan,Ford,high,manual,@home
                """);
        Run run = plp("rank", FIGURE_1, table, "-o", folder.resolve("out.csv")).ok();
        assertThat(Files.readString(folder.resolve("out.csv"))).isEqualTo("""
                Name,BodyType,Make,Price,Transmission,Note,rank
                Van,minivan,Ford,low,manual,"a, b",1
                Other van,minivan,Ford,high,manual,'@home,1
                '=1+1,sport,Ford,low,manual,-5,2
                Truck,pickup,Ford,low,manual,,3
                """);
        assertThat(run.err()).contains("1 outcome");
    }

    @Test
    void oddNamesSurviveEveryExportAsText() throws Exception {
        String odd = "<script>&amp;\"\\N\u0007 名";
        Domain domain = Domain.of(Attribute.of(odd, "]]>", "b"));
        Path model = folder.resolve("odd.json");
        new ModelFile(new Tree(domain, Fixtures.branch(0, Order.of(0, 1))), null).write(model);
        for (String ending : List.of("svg", "dot", "png", "pdf")) {
            plp("export", model, "-o", folder.resolve("odd." + ending)).ok();
        }
        String text = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("odd.svg").toFile())
                .getDocumentElement()
                .getTextContent();
        assertThat(text).contains(odd.replace('\u0007', ' '), "]]>");
        assertThat(Files.readString(folder.resolve("odd.dot"))).contains("<script>&amp;amp;\\\"\\\\N  名");
        BufferedImage image = ImageIO.read(folder.resolve("odd.png").toFile());
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("odd.pdf").toFile())) {
            assertThat(pdf.getPage(0).getMediaBox().getWidth() * 2).isEqualTo(image.getWidth());
        }

        Path table = Files.writeString(
                folder.resolve("in.csv"),
                "Name,BodyType,Make,Price,Transmission,Secret,Stars\n<img src=x>,sedan,Ford,low,manual,hush,2\nB,sport,Ford,low,manual,quiet,1\n");
        plp("report", FIGURE_1, table, "--best=highest", "--compare", "1", "2", "-o", folder.resolve("report.html"))
                .ok();
        assertThat(Files.readString(folder.resolve("report.html")))
                .contains("&lt;img src=x&gt;", "Price: medium, then low, then high", "100.0% (1 right")
                .doesNotContain("<img", "hush");
    }

    @Test
    void badInputIsNamedAndLeavesFilesAsTheyWere() throws IOException {
        Path kept = Files.writeString(folder.resolve("kept.png"), "mine");
        Path broken = Files.writeString(
                folder.resolve("broken.json"),
                Files.readString(Path.of(FIGURE_1)).replace("\"medium\", \"low\"", "\"medium\", \"cheap\""));
        assertThat(plp("export", broken, "-o", kept).refusal())
                .contains("broken.json", "tree / children / sedan / order", "no value \"cheap\"");
        assertThat(plp("learn", "sample-data/tic-tac-toe.csv", "-o", broken).refusal())
                .contains("yes", "--order");
        assertThat(plp("compare", FIGURE_1, FORD, "BodyType=sedan").refusal())
                .contains("no value for Make, Price and Transmission");
        assertThat(plp("learn", CARS, "--best=lowest", "--trees=9").refusal()).contains("--forest");
        assertThat(plp("lern", CARS).refusal()).contains("--help");
        Path data = Files.copy(Path.of(CARS), folder.resolve("cars.csv"));
        assertThat(plp("learn", data, "--best=lowest", "-o", data).refusal()).contains("is an input");
        assertThat(kept).hasContent("mine");
        assertThat(Files.readString(broken)).contains("cheap");
        assertThat(data).hasSameBinaryContentAs(Path.of(CARS));
    }
}
