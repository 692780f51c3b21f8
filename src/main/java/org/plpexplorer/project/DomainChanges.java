package org.plpexplorer.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Source;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.edit.DomainEdit;
import org.plpexplorer.table.Table;

/** Carries a change of attributes or values through a dataset and all its models. */
public final class DomainChanges {

    private DomainChanges() {}

    public static Project apply(Project project, DatasetItem item, DomainEdit edit) {
        Products products = item.products();
        Source source = item.dataset().source();
        // Products and the table are tied to an attribute by its name.
        for (int a = 0;
                a < edit.before().size() && edit.before().size() == edit.after().size();
                a++) {
            String old = edit.before().get(a).name();
            String name = edit.after().get(a).name();
            if (!name.equals(old)) {
                products = products.renamed(old, name);
                source = source.renamed(old, name);
            }
        }
        Project changed =
                project.with(item.with(apply(item.dataset(), source, edit)).with(products));
        for (ModelItem model : project.modelsOf(item.id())) {
            changed = changed.with(edit.in(model.model().domain())
                    .map(own -> apply(model, own))
                    .orElse(model));
        }
        return changed;
    }

    static ModelItem apply(ModelItem item, DomainEdit edit) {
        Model after = item.model().match(edit::apply, forest -> {
            if (!edit.keepsGroups() && (forest.allows(Rule.SCORES) || forest.crowd() != null)) {
                throw new BadInputException(
                        "The scores of \"" + item.name()
                                + "\" were fitted to the present attributes and values. Delete it first, and learn it again afterwards.");
            }
            return forest.withTrees(edit.after(), edit::apply);
        });
        // Pins are kept by number, and removing something numbers the rest anew.
        return edit.keepsGroups() ? item.over(after) : item.withPinned(Set.of()).edited(after);
    }

    private static Dataset apply(Dataset dataset, Source source, DomainEdit edit) {
        Outcomes outcomes = edit.apply(dataset.outcomes());

        return new Dataset(
                dataset.name(),
                source,
                dataset.given().over(outcomes),
                dataset.people().stream().map(person -> person.over(outcomes)).toList(),
                dataset.party()
                        .map(wishes -> wishes.withPins(apply(wishes.pins(), edit))
                                .withAnswers(wishes.answers().stream()
                                        .map(answer -> apply(answer, edit))
                                        .toList())
                                .withMustHaves(wishes.mustHaves().stream()
                                        .flatMap(one ->
                                                apply(one, dataset.source().table(), edit))
                                        .toList())));
    }

    private static Judgment apply(Judgment answer, DomainEdit edit) {
        int reason = edit.before().find(answer.reason());
        return answer.about(edit.apply(answer.first()), edit.apply(answer.second()))
                .because(
                        reason < 0 || reason == edit.removed()
                                ? ""
                                : edit.after().get(edit.attribute(reason)).name());
    }

    /**
     * Renaming a value does not change the table's cells. So a must-have follows it only if the table has no such
     * column.
     */
    private static Stream<MustHave> apply(MustHave mustHave, Table table, DomainEdit edit) {
        int attribute = edit.before().find(mustHave.column());
        boolean inTable = table.indexOf(mustHave.column()) >= 0;
        if (attribute < 0 || attribute == edit.removed()) {
            return inTable ? Stream.of(mustHave) : Stream.empty();
        }
        List<String> before = edit.before().get(attribute).values();
        Attribute after = edit.after().get(edit.attribute(attribute));
        return Stream.of(new MustHave(
                after.name(),
                mustHave.relation(),
                mustHave.values().stream()
                        .map(value -> !inTable && before.size() == after.size() && before.contains(value)
                                ? after.label(before.indexOf(value))
                                : value)
                        .toList()));
    }

    private static Pins apply(Pins pins, DomainEdit edit) {
        int root = pins.root() == Pins.NO_ROOT || pins.root() == edit.removed()
                ? Pins.NO_ROOT
                : edit.attribute(pins.root());
        Set<Integer> excluded = pins.excluded().stream()
                .filter(a -> a != edit.removed())
                .map(edit::attribute)
                .collect(Collectors.toSet());
        Map<Integer, Order> orders = new HashMap<>();
        pins.orders().forEach((attribute, order) -> {
            if (attribute != edit.removed()) {
                orders.put(edit.attribute(attribute), edit.apply(attribute, order));
            }
        });
        return new Pins(orders, root, excluded, pins.maxDepth());
    }
}
