package org.plpexplorer.project;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.CellReader;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.data.Party;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.DomainEdit;
import org.plpexplorer.table.Words;

/** Carries a change of a dataset's table through its models. */
public final class TableChanges {
    private TableChanges() {}

    /**
     * The project with a dataset as it is after a {@link Revision}.
     *
     * @throws BadInputException if one of its models could not read it
     */
    public static Project apply(Project project, DatasetItem item, Dataset revised) {
        Project changed = project.with(item.with(revised));
        for (ModelItem model : project.modelsOf(item.id())) {
            try {
                ModelItem kept = model;
                for (String gone : CellReader.missing(
                        revised.source().table(), model.model().domain())) {
                    Domain own = kept.model().domain();
                    kept = DomainChanges.apply(kept, DomainEdit.removeAttribute(own, own.indexOf(gone)));
                }
                kept = following(kept, item.dataset().domain(), revised.domain());
                revised.readAs(kept.model().domain());
                changed = changed.with(kept);
            } catch (BadInputException conflict) {
                throw new BadInputException(
                        "\"%s\" cannot follow this change. %s".formatted(model.name(), conflict.getMessage()),
                        conflict);
            }
        }
        return changed;
    }

    /** Adds the new attributes and values to a tree's domain, so that edits can use them. The tree ranks as before. */
    private static ModelItem following(ModelItem item, Domain before, Domain after) {
        return item.model()
                .asTree()
                .map(tree -> {
                    Map<Integer, List<Question>> asked =
                            tree.questions().stream().collect(Collectors.groupingBy(Question::attribute));
                    Domain own = new Domain(IntStream.range(0, tree.domain().size())
                                    .mapToObj(a -> following(
                                            tree.domain().get(a), asked.getOrDefault(a, List.of()), before, after))
                                    .toList())
                            .widenedBy(after);
                    return own.equals(tree.domain())
                            ? item
                            : item.in(new Tree(own.equals(after) ? after : own, tree.root()));
                })
                .orElse(item);
    }

    /**
     * Drops an attribute's trailing values that have left the table and that no node ranks, such as a typing slip that
     * was corrected.
     */
    private static Attribute following(Attribute own, List<Question> asked, Domain before, Domain after) {
        int was = before.find(own.name());
        int now = after.find(own.name());
        if (now < 0 || was < 0 || asked.isEmpty()) {
            return now >= 0 && asked.isEmpty() ? after.get(now) : own;
        }
        IntPredicate forgotten =
                value -> before.get(was).values().contains(own.values().get(value))
                        && !after.get(now).values().contains(own.values().get(value))
                        && !own.aliases().containsValue(own.values().get(value))
                        && asked.stream()
                                .allMatch(question -> question.groupOf(value, Double.NaN)
                                        == question.groupOf(Attribute.UNSEEN, Double.NaN));
        int size = own.size();
        while (size > 1 && !own.isNumeric() && forgotten.test(size - 1) && keepsEveryGroup(asked, size - 1)) {
            size--;
        }
        return new Attribute(own.name(), own.values().subList(0, size), own.aliases(), own.quantity());
    }

    /**
     * Whether, in every question, this value's group also holds an earlier value, so that dropping it empties no group.
     */
    private static boolean keepsEveryGroup(List<Question> asked, int value) {
        return asked.stream().allMatch(question -> {
            int group = question.groupOf(value, Double.NaN);
            return group == Attribute.UNSEEN
                    || IntStream.range(0, value).anyMatch(other -> question.groupOf(other, Double.NaN) == group);
        });
    }

    /** The models and must-haves that use a column, in words. */
    public static List<String> usersOf(Project project, DatasetItem item, String heading) {
        Stream<String> models = project.modelsOf(item.id()).stream()
                .filter(model -> model.model().trees().stream()
                        .flatMap(tree -> tree.questions().stream())
                        .anyMatch(question ->
                                question.attribute() == model.model().domain().find(heading)))
                .map(model -> '"' + model.name() + '"');
        boolean required = item.dataset().party().members().stream()
                .flatMap(wishes -> wishes.mustHaves().stream())
                .anyMatch(one -> one.isOn(heading));
        return Stream.concat(models, Stream.of("the must-haves").filter(any -> required))
                .toList();
    }

    /** Gives a column another heading, which its must-haves, and the models that read it, follow. */
    public static Project rename(Project project, DatasetItem item, String heading, String name) {
        Dataset dataset = item.dataset();
        int holder = dataset.source().table().indexOf(name);
        if (name.isBlank()
                || (!Words.key(name).equals(Words.key(heading))
                        && (holder >= 0 || dataset.domain().find(name) >= 0))) {
            throw new BadInputException("Give the column a name that no other has.");
        }
        int attribute = dataset.domain().find(heading);
        if (attribute >= 0) {
            return DomainChanges.apply(project, item, DomainEdit.renameAttribute(dataset.domain(), attribute, name));
        }
        Party party = dataset.party()
                .map(wishes -> wishes.withMustHaves(wishes.mustHaves().stream()
                        .map(one -> one.isOn(heading) ? new MustHave(name, one.relation(), one.values()) : one)
                        .toList()));
        Project changed =
                project.with(item.with(dataset.withSource(dataset.source().renamed(heading, name))
                                .withParty(party))
                        .with(item.products().renamed(heading, name)));
        for (ModelItem model : project.modelsOf(item.id())) {
            Domain own = model.model().domain();
            if (own.find(heading) >= 0) {
                changed = changed.with(
                        DomainChanges.apply(model, DomainEdit.renameAttribute(own, own.find(heading), name)));
            }
        }
        return changed;
    }
}
