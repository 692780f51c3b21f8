package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Pins;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.cases.CaseReader;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Role;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.task.Progress;

/** Every command gives for a project what it gives for the files that the project was made from. */
class ProjectInputTest {

    private static final Path CARS = Path.of("sample-data/cars.csv");

    @TempDir
    Path folder;

    private Path model;
    private Path single;
    private Path several;

    @BeforeEach
    void save() {
        Draft draft = Draft.open(CARS, Dialect.GUESS, Progress.NONE);
        Dataset cars = draft.withRole(draft.sheet().width() - 1, Role.LABEL)
                .withOrder(LabelOrder.of(Direction.LOWER))
                .build(Progress.NONE)
                .dataset();
        model = folder.resolve("model.json");
        plp("learn", CARS, "--best=lowest", "-o", model).ok();
        ModelFile saved = ModelFile.read(model);
        Dataset judged = cars.named("judged")
                .withPins(new Pins(Map.of(), 1, Set.of(), 1))
                .withJudgments(
                        List.of(Judgment.of(NamedOutcome.of(cars, 0), NamedOutcome.of(cars, 1), Verdict.BETTER)));
        Project one = Project.EMPTY
                .with(new DatasetItem(1, cars))
                .with(new ModelItem(2, 1, "Learned", saved.model(), saved.provenance()));
        single = folder.resolve("single.plp");
        several = folder.resolve("several.plp");
        ProjectFile.write(one, single);
        ProjectFile.write(
                one.with(new DatasetItem(3, judged)).with(new ModelItem(4, 3, "By hand", saved.model(), null)),
                several);
    }

    @Test
    void aSingleCandidateNeedsNoOption() throws IOException {
        assertThat(plp("info", single, "--json").json().get("strict"))
                .isEqualTo(plp("info", CARS, "--best=lowest", "--json").json().get("strict"));
        String measured =
                plp("evaluate", model, CARS, "--best=lowest", "--json").ok().out();
        assertThat(plp("evaluate", single, single, "--json").ok().out()).isEqualTo(measured);
        assertThat(plp("evaluate", model, single, "--json").ok().out()).isEqualTo(measured);
        assertThat(plp("evaluate", single, CARS, "--best=lowest", "--json").ok().out())
                .isEqualTo(measured);
        assertThat(plp("compare", single, 1, 20).ok().out())
                .isEqualTo(plp("compare", model, 1, 20, "--data", CARS).ok().out());
        assertThat(written("a.csv", "rank", single, single)).isEqualTo(written("b.csv", "rank", model, CARS));
        assertThat(written("a.dot", "export", single)).isEqualTo(written("b.dot", "export", model));
        assertThat(written("a.html", "report", single, single))
                .contains("Learned", "plp learn single.plp --dataset=cars");
    }

    @Test
    void aModelBringsItsOwnDatasetWithItsJudgments() {
        int plain = pairs(plp("evaluate", several, several, "--model=Learned", "--json"));
        assertThat(pairs(plp("evaluate", several, several, "--model=By hand", "--json")))
                .isEqualTo(plain + 1);
        assertThat(pairs(plp("evaluate", several, several, "--model=#4", "--dataset=cars", "--json")))
                .isEqualTo(plain);
        assertThat(plp("info", several, "--dataset=judged", "--json")
                        .json()
                        .get("strict")
                        .asInt())
                .isEqualTo(plain + 1);
    }

    @Test
    void pinsHold() throws IOException {
        plp("learn", several, "--dataset=judged", "--class=uiup", "-o", model).ok();
        assertThat(ModelFile.read(model).model().size()).isEqualTo(1);
        assertThat(written(
                        "sizes.csv", "curve", "table", several, "--dataset=judged", "--class=uiup", "--measure=size"))
                .isEqualTo(written(
                        "same.csv",
                        "curve",
                        "table",
                        several,
                        "--dataset=judged",
                        "--class=uiup",
                        "--measure=size",
                        "--max-depth=1"))
                .isNotEqualTo(written(
                        "more.csv",
                        "curve",
                        "table",
                        several,
                        "--dataset=judged",
                        "--class=uiup",
                        "--measure=size",
                        "--max-depth=2"));
    }

    @Test
    void saysWhatThereIsToChoose() {
        assertThat(plp("compare", several, 1, 2).refusal()).contains("--model", "Learned (#2)", "By hand (#4)");
        assertThat(plp("evaluate", model, several).refusal()).contains("--dataset", "judged");
        assertThat(plp("evaluate", single, single, "--model=Other").refusal()).contains("no model \"Other\"");
        assertThat(plp("evaluate", model, single, "--model=Learned").refusal()).contains("is not one");
        assertThat(plp("compare", single, 1, 2, "--label=Make").refusal()).contains("--label", "for tables");
        assertThat(plp("cases", "evaluate", single).refusal()).contains("no case base");
        assertThat(plp("export", single, "-o", single).status()).isEqualTo(2);
    }

    @Test
    void casesComeFromAProject() throws IOException {
        Path table = Files.writeString(
                folder.resolve("days.csv"), "Heat,Drink\n1,tea\n2,tea\n3,tea\n25,water\n28,water\n30,juice\n");
        ProjectFile.write(
                Project.EMPTY.with(new CasesItem(
                        1,
                        new CaseReader(table).known("Drink").read(Progress.NONE).base())),
                single);
        assertThat(plp("cases", "recommend", single, "--problem=Heat=26", "--k=2", "--json")
                        .json())
                .isEqualTo(plp("cases", "recommend", table, "--known=Drink", "--problem=Heat=26", "--k=2", "--json")
                        .json());
        assertThat(plp("cases", "evaluate", single, "--known=Drink").refusal()).contains("for tables");
    }

    private String written(String name, Object... words) throws IOException {
        plp(Stream.concat(Stream.of(words), Stream.of("-o", folder.resolve(name)))
                        .toArray())
                .ok();
        return Files.readString(folder.resolve(name));
    }

    private static int pairs(Run run) {
        return Stream.of("correct", "wrong", "undecided")
                .mapToInt(key -> run.json().get(key).asInt())
                .sum();
    }
}
