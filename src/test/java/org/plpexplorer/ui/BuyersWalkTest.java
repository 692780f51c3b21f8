package org.plpexplorer.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.plpexplorer.cli.Run;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.explain.shortlist.Shortlist;
import org.plpexplorer.interview.Interview;
import org.plpexplorer.interview.Prompt;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.state.Page;

/** The whole job of two people who choose a car. */
class BuyersWalkTest extends AppTest {
    private static final Path LISTINGS = Path.of("src/test/resources/buyer");

    private Dataset dataset() {
        return read(() -> workspace.focus().dataset().orElseThrow());
    }

    /** Answers by the first cost in which two cars differ, and names its attribute, until the first three are settled. */
    private void answerUntilSettled(List<Map.Entry<String, ToDoubleFunction<Outcome>>> costs) {
        for (int asked = 1; !Interview.of(dataset(), Progress.NONE).settled(); asked++) {
            assertThat(asked).isLessThan(20);
            Prompt pair = Interview.of(dataset(), Progress.NONE).question().orElseThrow();
            Map.Entry<String, ToDoubleFunction<Outcome>> deciding = costs.stream()
                    .filter(cost -> cost.getValue().applyAsDouble(pair.first())
                            != cost.getValue().applyAsDouble(pair.second()))
                    .findFirst()
                    .orElseThrow();
            click(deciding.getKey() + " decides");
            click(
                    deciding.getValue().applyAsDouble(pair.first())
                                    < deciding.getValue().applyAsDouble(pair.second())
                            ? "#card-first"
                            : "#card-second");
            int answers = asked;
            await(
                    "answer " + asked,
                    () -> workspace.focus().dataset().orElseThrow().judgments().size() == answers);
        }
        awaitText("The first three are settled.");
    }

    private Map.Entry<String, ToDoubleFunction<Outcome>> byNumber(String name, DoubleUnaryOperator cost) {
        int attribute = dataset().domain().indexOf(name);
        return Map.entry(
                name,
                car -> Double.isNaN(car.number(attribute))
                        ? Double.MAX_VALUE
                        : cost.applyAsDouble(car.number(attribute)));
    }

    private Map.Entry<String, ToDoubleFunction<Outcome>> wanting(String name, String... values) {
        Domain domain = dataset().domain();
        return Map.entry(name, car -> List.of(values).contains(car.label(domain, domain.indexOf(name))) ? 0 : 1);
    }

    @Test
    void pasteAnswerCorrectAddAPartnerUpdateAndSend() throws IOException {
        String cells = Files.readString(LISTINGS.resolve("cars.csv"));
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, cells)));
        push(KeyCode.SHORTCUT, KeyCode.V);
        awaitText("40 outcomes, 7 attributes");
        click("#import-open");
        click("Start the interview");
        click("Price: Lower is better");
        click("Start the questions");
        answerUntilSettled(List.of(
                wanting("Fuel", "Petrol", "Hybrid"),
                byNumber("Price", price -> price <= 13_000 ? 0 : 1),
                wanting("Make", "Honda", "Toyota"),
                byNumber("Price", price -> price)));
        awaitText("1st: 2014 Honda CR-V");
        awaitText("2nd: 2013 Toyota Auris");
        assertThat(tree().questions())
                .extracting(question -> question.name(tree().domain()))
                .contains("Price", "Make")
                .isSubsetOf("Fuel", "Price", "Make");

        Dataset cars = dataset();
        Shortlist before = Shortlist.of(tree(), cars, Progress.NONE);
        interact(() -> workspace.compare(before.at(0), before.at(1)));
        click("I disagree: B is better");
        awaitText("Recorded. What decides for you?");
        click("Make this edit");
        await(
                "the correction",
                () -> workspace
                                .focus()
                                .tree()
                                .orElseThrow()
                                .verdict(before.at(1).outcome(), before.at(0).outcome())
                        == Verdict.BETTER);

        show(Page.INTERVIEW);
        click("Add a person…");
        click("Add a person");
        fill("Year from", "2016");
        push(KeyCode.ENTER);
        awaitText("of 40 rows meet your must-haves");
        click("Start the questions");
        awaitText("No answers yet");
        answerUntilSettled(List.of(wanting("Gearbox", "Automatic"), byNumber("Mileage", miles -> miles)));
        click("Together");
        awaitText("Where you differ");
        awaitText("is ruled out by the must-have “Year is 2016 or later”");

        chosenFiles.add(LISTINGS.resolve("cars-week2.csv"));
        push(KeyCode.F5);
        awaitText("8 new, 1 changed, 1 gone");
        click("Update");
        await(
                "the update",
                () -> workspace.focus().dataset().orElseThrow().outcomes().size() == 47);
        assertThat(dataset().party().members())
                .allMatch(person -> person.answers().size() > 2);

        show(Page.RANKING);
        click("Interview tree");
        assertThat(dataset().mustHaves())
                .as("The first person's model comes without the partner's must-have")
                .isEmpty();
        chosenFiles.add(folder.resolve("cars.html"));
        click("Report");
        click("Save…");
        awaitText("Exported cars.html");
        assertThat(folder.resolve("cars.html"))
                .content(StandardCharsets.UTF_8)
                .contains("For Partner", "Must-haves (Partner): Year is 2016 or later.", "Where they differ");
        assertTheCommandRanksForThePartner();
    }

    private void assertTheCommandRanksForThePartner() {
        Path project = folder.resolve("cars.plp");
        ProjectFile.write(workspace.project(), project);
        Run.plp("rank", project, project, "--model", "Partner: Interview tree", "-o", folder.resolve("partner.csv"))
                .ok();
        assertThat(folder.resolve("partner.csv"))
                .content(StandardCharsets.UTF_8)
                .contains(",2016,")
                .doesNotContain(",2015,");
    }

    @Test
    void aCorrectionWithoutAnEditCanStillReachTheRanking() {
        click("Buying a used car");
        click("Start the questions");
        click("Price decides");
        click("#card-first");
        await("the tree", () -> workspace.focus().tree().isPresent());
        Shortlist before = Shortlist.of(tree(), dataset(), Progress.NONE);
        interact(() -> workspace.compare(before.at(0), before.at(before.size() - 1)));
        click("I disagree: B is better");
        awaitText("Recorded. What decides for you?");
        click("Interview");
        click("Rank by this tree");
        Tree answered = Interview.of(dataset(), Progress.NONE).tree();
        await("the new tree", () -> workspace.focus().tree().equals(Optional.of(answered)));
        assertThat(tree().verdict(
                                before.at(before.size() - 1).outcome(),
                                before.at(0).outcome()))
                .isEqualTo(Verdict.BETTER);
    }
}
