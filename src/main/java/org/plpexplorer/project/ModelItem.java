package org.plpexplorer.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.analysis.Findings;
import org.plpexplorer.analysis.Provenance;
import org.plpexplorer.analysis.Recipe;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Tree;

/**
 * A model in a project. It has attributes of its own, by which it reads the dataset that it belongs to.
 *
 * @param provenance null unless the model is exactly as it was learned
 * @param pinned the places that relearning keeps
 * @param voters for a forest with one tree for each person, their names; otherwise empty. A forest with a crowd has them itself.
 */
public record ModelItem(
        int id,
        int datasetId,
        String name,
        Model model,
        @Nullable Provenance provenance,
        Set<NodeAddress> pinned,
        List<String> voters)
        implements Item {
    private static final String EDITED = " (edited)";

    public ModelItem {
        pinned = Set.copyOf(pinned);
        voters = model.asCrowd().map(Crowd::names).orElse(List.copyOf(voters));
    }

    public ModelItem(int id, int datasetId, String name, Model model, @Nullable Provenance provenance) {
        this(id, datasetId, name, model, provenance, Set.of(), List.of());
    }

    @Override
    public String summary() {
        return Findings.size(model);
    }

    @Override
    public ModelItem named(String newName) {
        return new ModelItem(id, datasetId, newName, model, provenance, pinned, voters);
    }

    public ModelItem withPinned(Set<NodeAddress> spots) {
        return new ModelItem(id, datasetId, name, model, provenance, spots, voters);
    }

    /** The same model under other ids. */
    public ModelItem placed(int newId, int newDatasetId) {
        return new ModelItem(newId, newDatasetId, name, model, provenance, pinned, voters);
    }

    /** With an edited model. The provenance is dropped, because what was measured or proved no longer applies. */
    public ModelItem edited(Model changed) {
        Set<NodeAddress> surviving = pinned.stream()
                .filter(spot -> changed.asTree()
                        .flatMap(tree -> tree.preferenceAt(spot, 0))
                        .isPresent())
                .collect(Collectors.toSet());
        return new ModelItem(
                id, datasetId, provenance == null ? name : name + EDITED, changed, null, surviving, voters);
    }

    /**
     * Adds a dataset's other attributes and values to a tree's domain, so that edits can use them. The tree treats them
     * as it did unknown values, so it ranks as before and keeps its provenance. A forest is left as it is.
     */
    public ModelItem widenedFor(Dataset dataset) {
        Domain wider = model.domain().widenedBy(dataset.domain());
        Model same = model.match(
                tree -> wider.equals(tree.domain())
                        ? tree
                        : new Tree(wider.equals(dataset.domain()) ? dataset.domain() : wider, tree.root()),
                forest -> forest);
        return over(same);
    }

    /** With an equivalent model whose attributes or values may be numbered differently. Pins follow by name. */
    ModelItem in(Model same) {
        return keeping(same, pins -> pins.in(model.domain(), same.domain()));
    }

    /** With an equivalent model whose attributes and values keep their numbers, but may be renamed or added to. */
    ModelItem over(Model same) {
        return keeping(same, pins -> {
            Map<Integer, Order> orders = new HashMap<>();
            pins.orders()
                    .forEach((a, order) -> orders.put(
                            a,
                            Order.startingWith(
                                    order.values().toArray(),
                                    same.domain().question(a).size())));
            return pins.withOnlyOrders(orders);
        });
    }

    private ModelItem keeping(Model same, UnaryOperator<Pins> translation) {
        Provenance learned = provenance;
        if (learned != null) {
            Settings settings = learned.recipe().settings();
            learned = learned.with(new Recipe(
                    settings.withPins(translation.apply(settings.pins())),
                    learned.recipe().protocol(),
                    learned.recipe().seed()));
        }
        return new ModelItem(id, datasetId, name, same, learned, pinned, voters);
    }
}
