package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plpexplorer.cli.Run.plp;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.Studies;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.explain.people.Market;
import org.plpexplorer.io.ModelFile;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Model;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Products;
import org.plpexplorer.project.Project;
import org.plpexplorer.task.Progress;

class SavedProductsTest {
    private static final Dataset STUDY = Studies.twoKinds();
    private static final Model PEOPLE = Trained.eachPerson(
                    STUDY, new Recipe(Settings.DEFAULT, Protocol.NONE, 1), 2, Progress.NONE)
            .model();
    private static final Market USUAL = Market.of(Optional.empty(), STUDY);

    @TempDir
    Path folder;

    private JsonNode sharesIn(Products products) throws IOException {
        Path file = folder.resolve("study.plp");
        ProjectFile.write(
                new Project(List.of(new DatasetItem(1, STUDY, products), new ModelItem(2, 1, "People", PEOPLE, null))),
                file);
        return plp("shares", file, "--json").json().get("shares");
    }

    @Test
    void aProjectGivesTheSharesOfTheProductsSavedInIt() throws IOException {
        NamedOutcome acme = USUAL.products().get(0);
        Market cheapAcme = USUAL.without(2)
                .with(0, acme.changedTo(STUDY.domain(), acme.outcome().withNumber(1, 5)));
        JsonNode shares = sharesIn(Products.of(cheapAcme));
        assertThat(shares.findValuesAsText("name")).containsExactly("1. Acme", "2. Bolt");
        assertThat(shares.get(0).get("share").asDouble()).isBetween(0.4, 0.6);
    }

    @Test
    void withoutSavedProductsTheyAreThoseThatTheWindowStartsWith() throws IOException {
        assertThat(sharesIn(Products.NONE).findValuesAsText("name")).containsExactly("1. Acme", "2. Bolt", "3. Cora");
    }

    @Test
    void aModelOfPeopleIsExportedAsItsSegments() throws IOException {
        Path model = folder.resolve("people.json");
        new ModelFile(PEOPLE, null).write(model);
        plp("export", model, "-o", folder.resolve("people.svg")).ok();
        assertThat(Files.readString(folder.resolve("people.svg"))).contains("Segment 2", "Bolt first");
    }
}
