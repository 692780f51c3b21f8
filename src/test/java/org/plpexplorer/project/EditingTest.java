package org.plpexplorer.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.Questions;
import org.plpexplorer.analysis.Accuracy;
import org.plpexplorer.analysis.Protocol;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.analysis.Trained;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Source;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Collapse;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;
import org.plpexplorer.model.edit.DomainEdit;
import org.plpexplorer.model.edit.Edit;
import org.plpexplorer.model.edit.NodeEdits;
import org.plpexplorer.model.edit.RandomEdits;
import org.plpexplorer.model.edit.TableEdits;
import org.plpexplorer.task.Progress;

class EditingTest {
    @Property(seed = "1", tries = 400)
    void afterAnyEditsTheTreeIsValidBothViewsAgreeAndUndoingAllRestoresTheStart(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        boolean plain = random.nextBoolean();
        Domain domain = plain ? Fixtures.domain(random, 4, 3) : Questions.domain(random, 3);
        Examples examples = Questions.rated(random, domain, 12);
        Project start = Project.EMPTY
                .with(new DatasetItem(1, new Dataset("Data", Source.NONE, examples)))
                .with(new ModelItem(
                        2, 1, "Tree", plain ? Fixtures.tree(random, domain) : Questions.tree(random, domain), null));
        History history = History.startingAt(start);
        for (int step = 0; step < 25; step++) {
            history = attempt(history, random);
            Dataset dataset =
                    history.project().find(DatasetItem.class, 1).orElseThrow().dataset();
            Tree tree = Validity.check((Tree)
                    history.project().find(ModelItem.class, 2).orElseThrow().model());
            // A value that a card has no place for ends its path there, while a table lets it go on.
            Outcomes listed = Outcomes.all(tree.domain());
            Outcomes all = listed.select(IntStream.range(0, listed.size())
                    .filter(row -> tree.questions().stream()
                            .allMatch(question -> question.groupOf(listed, row) != Attribute.UNSEEN))
                    .toArray());
            assertThat(dataset.domain()).isEqualTo(tree.domain());
            assertThat(Accuracy.of(tree, dataset.examples()).total()).isEqualTo(examples.strictCount());
            assertThat(tree.expanded().tiers(all)).isEqualTo(tree.tiers(all));
            Collapse.of(tree)
                    .ifPresent(collapsed -> assertThat(collapsed.tiers(all)).isEqualTo(tree.tiers(all)));
        }
        Project end = history.project();
        while (history.past() != null) {
            history = history.undone();
        }
        assertThat(history.project()).isSameAs(start);
        while (history.future() != null) {
            history = history.redone();
        }
        assertThat(history.project()).isSameAs(end);
    }

    private static History attempt(History history, RandomGenerator random) {
        Project project = history.project();
        ModelItem item = project.find(ModelItem.class, 2).orElseThrow();
        boolean onDomain = random.nextInt(5) == 0;
        DomainEdit change;
        try {
            if (!onDomain) {
                Edit edit = RandomEdits.edit((Tree) item.model(), random);
                return history.after(edit.name(), project.with(item.edited(edit.tree())));
            }
            change = RandomEdits.domainEdit(item.model().domain(), random);
        } catch (BadInputException illegal) {
            assertThat(illegal.getMessage()).endsWith(".");
            return history;
        }
        // A legal change of the domain must be one that every tree can follow.
        return history.after(
                change.name(),
                DomainChanges.apply(project, project.find(DatasetItem.class, 1).orElseThrow(), change));
    }

    @Property(seed = "2")
    void addingOrRemovingAValueKeepsTheOrderOfTheOtherOutcomes(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Tree tree = Fixtures.tree(random, Fixtures.domain(random, 4, 3));
        int attribute = random.nextInt(tree.domain().size());
        Outcomes all = Outcomes.all(tree.domain());
        Outcomes others = Outcomes.of(
                tree.domain(),
                IntStream.range(0, all.size())
                        .mapToObj(all::get)
                        .filter(o -> o.get(attribute) != 0)
                        .toList());
        for (DomainEdit edit : List.of(
                DomainEdit.addValue(tree.domain(), attribute, "new"),
                DomainEdit.removeValue(tree.domain(), attribute, 0, 1))) {
            assertThat(edit.apply(tree).tiers(edit.apply(others))).isEqualTo(tree.tiers(others));
        }
    }

    @Test
    void aSubtreeGoesWithItsValue() {
        Tree tree = Fixtures.reordered(Condition.ALWAYS, 1, 0, 2);
        assertThat(tree.best().describe(Fixtures.CARS)).isEqualTo("BodyType is sedan and Price is medium");
    }

    @Test
    void illegalEditsSayWhy() {
        assertThatThrownBy(() -> new NodeEdits(Fixtures.FIGURE_1)
                        .split(Fixtures.car(0, 0).and(Fixtures.car(1, 0)), Fixtures.preference(0, Order.natural(3))))
                .hasMessageContaining("already asks about BodyType");
        TableEdits tables = new TableEdits(Collapse.of(Fixtures.FIGURE_1).orElseThrow());
        assertThatThrownBy(() -> tables.move(new NodeAddress.Tabled(2, 0), 0))
                .hasMessage("Price depends on BodyType, so BodyType must be more important than Price.");
    }

    @Test
    void anEditedModelLosesTheEstimateOfTheModelThatItCameFrom() {
        Recipe recipe = new Recipe(Settings.of(Shape.CICP, Settings.Method.GREEDY), Protocol.CV, 1);
        Trained trained = Trained.learn(Fixtures.ratedBy(Fixtures.FIGURE_1), recipe, Progress.NONE);
        ModelItem edited =
                new ModelItem(2, 1, "Learned", trained.model(), trained.provenance()).edited(Fixtures.FIGURE_1);
        assertThat(edited.provenance()).isNull();
        assertThat(edited.name()).isEqualTo("Learned (edited)");
    }
}
