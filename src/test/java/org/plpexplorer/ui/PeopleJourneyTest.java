package org.plpexplorer.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.state.Page;

/** A market analyst's walk, on a study with three planted segments: by price, by brand, and additive. */
class PeopleJourneyTest extends AppTest {
    private static final Path STUDY = Path.of("src/test/resources/choices/generated-segments.csv");

    private void awaitPicture(String part) {
        Node picture = find("#people-picture");
        await("a picture that says " + part, () -> picture.getAccessibleText().contains(part));
    }

    private double firstShare() {
        Node picture = find("#people-picture");
        Matcher share = Pattern.compile("([\\d.]+)% ±").matcher(read(picture::getAccessibleText));
        assertThat(share.find()).isTrue();
        return Double.parseDouble(share.group(1));
    }

    private Crowd crowd() {
        return workspace.focus().model().orElseThrow().model().asCrowd().orElseThrow();
    }

    @Test
    void fromAStudyToSegmentsAPersonSharesAndTheReport() throws IOException {
        chosenFiles.add(STUDY);
        click("Open a file…");
        awaitText("1,500 tasks, 150 people");
        click("#import-open");
        awaitText("3 segments");
        awaitPicture("Segment 1");

        click("Priorities");
        awaitPicture("What comes first");

        click("Each person");
        click("Next person");
        awaitPicture("Person 2");
        click("Step through this choice");
        awaitText("Only one tree's view: Each person, Person 2");
        int chosen = read(() -> workspace
                .focus()
                .dataset()
                .orElseThrow()
                .people()
                .get(1)
                .examples()
                .tasks()
                .chosen(0));
        assertThat(read(() ->
                        workspace.matchupProperty().get().orElseThrow().first().outcome()))
                .isEqualTo(read(() ->
                        workspace.focus().dataset().orElseThrow().outcomes().get(chosen)));

        show(Page.PEOPLE);
        click("Shares");
        awaitPicture("Shares of first choices");
        Slider price = find("Slider for price of product 1");
        interact(() -> price.setValue(price.getMax()));
        click("Add a product");
        awaitPicture("4. ");
        double dear = firstShare();
        fill("price of product 1", "99");
        push(KeyCode.ENTER);
        awaitPicture("(+");
        assertThat(firstShare()).isGreaterThan(dear + 10);
        awaitText("so beyond that the shares are a guess");

        chosenFiles.add(folder.resolve("shares.csv"));
        menu("#people-export", "As a table…", "Save…");
        awaitText("Exported shares.csv");
        assertThat(Files.readAllLines(folder.resolve("shares.csv")))
                .hasSize(5)
                .element(1)
                .asString()
                .contains(",99,");

        chosenFiles.add(folder.resolve("people.html"));
        menu("#people-export", "All of it as a report…", "Save…");
        awaitText("Exported people.html");
        assertThat(Files.readString(folder.resolve("people.html")))
                .contains(
                        "Segment 3",
                        "count most. Trades off",
                        "the shares are a guess",
                        "What rules an option out",
                        ">" + firstShare() + "<",
                        "First choices predicted",
                        "Person 150");

        click("Accuracy");
        awaitPicture("One additive model for all");
    }

    @Test
    void anotherNumberOfSegmentsReplacesTheModelAndIsUndone() throws IOException {
        chosenFiles.add(
                Files.write(folder.resolve("few.csv"), Files.readAllLines(STUDY).subList(0, 1 + 8 * 30)));
        click("Open a file…");
        click("#import-open");
        awaitText("1 segment");
        menu("#segment-count", "2");
        awaitText("2 segments");
        assertThat(read(() -> workspace.project().all(ModelItem.class))).hasSize(1);
        interact(workspace::undo);
        await("one segment again", () -> crowd().segments().size() == 1);
        awaitText("1 segment");

        interact(find("#people-picture")::requestFocus);
        push(KeyCode.ENTER);
        click("Person 3");
        awaitPicture("Person 3");
    }

    @Test
    void productsOutlastAnotherModelAndADragIsUndoneAtOnce() throws IOException {
        chosenFiles.add(
                Files.write(folder.resolve("few.csv"), Files.readAllLines(STUDY).subList(0, 1 + 8 * 30)));
        click("Open a file…");
        click("#import-open");
        awaitText("1 segment");
        click("Shares");
        click("Add a product");
        awaitPicture("4. ");
        Slider price = find("Slider for price of product 4");
        double first = read(price::getValue);
        interact(() -> {
            price.setValue(price.getMin());
            price.setValue(price.getMax());
            price.setValue(300);
        });
        awaitPicture("(");
        interact(workspace::undo);
        assertThat(read(price::getValue)).isEqualTo(first).isNotEqualTo(300);
        assertThat(read(() -> workspace.history().past().name())).isEqualTo("Add a product");
        interact(workspace::redo);

        click("Segments");
        menu("#segment-count", "2");
        awaitText("2 segments");
        click("Shares");
        Slider again = find("Slider for price of product 4");
        assertThat(again).isNotSameAs(price);
        assertThat(read(again::getValue)).isEqualTo(300);
    }

    @Test
    void anUnclearStudyIsAskedAboutAndThereIsNoPageWithoutPeople() throws IOException {
        chosenFiles.add(Files.writeString(
                folder.resolve("s.csv"),
                IntStream.range(0, 40)
                        .mapToObj(row -> "%d,%d,%d,%d"
                                .formatted(row / 2, row * 7 % 11, (row + row / 2) % 2, (row + row / 6) % 2))
                        .collect(joining("\n", "runde,price,a,b\n", "\n"))));
        click("Open a file…");
        click("Read it as a table of ratings instead");
        awaitText("Say which labels are better first.");
        click("Read it as a choice study instead");
        awaitText("Say how the choices are written first.");
        push(KeyCode.ENTER);
        awaitText("may be a choice study");
        ComboBox<String> chosen = find("What was chosen");
        interact(() -> chosen.setValue("b"));
        awaitText("20 tasks");
        click("#import-open");
        await("the dataset", () -> workspace.focus().data().isPresent());
        assertThat(read(() -> workspace.focus().dataset().orElseThrow().domain().names()))
                .containsExactly("price", "a");
        assertThat(read(() -> lookup("#tab-people").tryQuery())).isEmpty();
    }
}
