package org.plpexplorer.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.edit.DomainEdit;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Table;

/** Carries a change of attributes or values through a dataset and all its models. */
public final class DomainChanges {
    private static final String UNKNOWN = "(not in the model)";

    private DomainChanges() {}

    public static Project apply(Project project, DatasetItem item, DomainEdit edit) {
        Project changed =
                project.with(new DatasetItem(item.id(), apply(item.dataset(), edit), apply(item.pins(), edit)));
        for (ModelItem model : project.modelsOf(item.id())) {
            Model after = apply(model.model(), edit, model.name());
            changed = changed.with(
                    edit.onlyRenames()
                            ? new ModelItem(
                                    model.id(),
                                    model.datasetId(),
                                    model.name(),
                                    after,
                                    model.provenance(),
                                    model.pinned(),
                                    model.voters())
                            // Pins are kept by number, and removing something numbers the rest anew.
                            : (edit.removed() == DomainEdit.NONE && edit.merged() == DomainEdit.NONE
                                            ? model
                                            : model.withPinned(Set.of()))
                                    .edited(after));
        }
        return changed;
    }

    /**
     * Gives each attribute that has {@link Attribute#UNSEEN} in some row one more value for those rows. It ranks last,
     * as they did, and now they can be counted and learned from like any others.
     */
    public static Project absorbUnseen(Project project, int datasetId) {
        Project changed = project;
        DatasetItem item = project.find(DatasetItem.class, datasetId).orElseThrow();
        for (int attribute = 0; attribute < item.dataset().domain().size(); attribute++) {
            short[] column = item.dataset().outcomes().column(attribute);
            if (IntStream.range(0, column.length).anyMatch(row -> column[row] == Attribute.UNSEEN)) {
                changed =
                        apply(changed, item, DomainEdit.addValue(item.dataset().domain(), attribute, UNKNOWN));
                item = changed.find(DatasetItem.class, datasetId).orElseThrow();
            }
        }
        return changed;
    }

    private static Model apply(Model model, DomainEdit edit, String name) {
        if (model instanceof Tree tree) {
            return edit.apply(tree);
        }
        Forest forest = (Forest) model;
        if (!edit.onlyRenames() && forest.allows(Rule.SCORES)) {
            throw new BadInputException(
                    "The scores of \"" + name
                            + "\" were fitted to the present attributes and values. Delete it first, and learn it again afterwards.");
        }
        List<Forest.Member> members = forest.members().stream()
                .map(m -> new Forest.Member(edit.apply(m.tree()), m.weight(), m.scores()))
                .toList();
        return new Forest(edit.after(), members, forest.rule());
    }

    private static Dataset apply(Dataset dataset, DomainEdit edit) {
        Outcomes outcomes = edit.apply(dataset.outcomes());

        Map<Integer, Order> orders = new HashMap<>();
        dataset.pinnedOrders().forEach((attribute, order) -> {
            if (attribute != edit.removed()) {
                orders.put(edit.attribute(attribute), edit.apply(attribute, order));
            }
        });
        return new Dataset(
                dataset.name(),
                renamed(dataset.source(), edit),
                dataset.given().over(outcomes),
                dataset.people().stream().map(person -> person.over(outcomes)).toList(),
                orders,
                dataset.judgments().stream()
                        .map(j -> new Judgment(edit.apply(j.first()), edit.apply(j.second()), j.verdict()))
                        .toList());
    }

    private static Pins apply(Pins pins, DomainEdit edit) {
        int root = pins.root() == Pins.NO_ROOT || pins.root() == edit.removed()
                ? Pins.NO_ROOT
                : edit.attribute(pins.root());
        Set<Integer> excluded = pins.excluded().stream()
                .filter(a -> a != edit.removed())
                .map(edit::attribute)
                .collect(Collectors.toSet());
        return new Pins(Map.of(), root, excluded, pins.maxDepth());
    }

    /** An attribute is tied to its column by name. */
    private static Source renamed(Source source, DomainEdit edit) {
        if (!edit.onlyRenames()) {
            return source;
        }
        List<String> old = edit.before().names();
        List<Column> columns = source.table().columns().stream()
                .map(column -> old.contains(column.name())
                        ? column.named(
                                edit.after().get(old.indexOf(column.name())).name())
                        : column)
                .toList();
        return new Source(
                new Table(columns), source.nameColumn(), source.labelColumn(), source.labels(), source.notes());
    }
}
