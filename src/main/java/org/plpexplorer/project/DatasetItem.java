package org.plpexplorer.project;

import java.util.Map;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Pins;
import org.plpexplorer.table.Words;

/**
 * A dataset in a project. None of its outcomes has a value that its domain does not list.
 *
 * @param pins what learners must keep to, besides the dataset's pinned orders
 */
public record DatasetItem(int id, Dataset dataset, Pins pins) implements Item {
    public DatasetItem(int id, Dataset dataset) {
        this(id, dataset, Pins.NONE);
    }

    public DatasetItem with(Dataset changed) {
        return new DatasetItem(id, changed, pins);
    }

    /** All that learners must keep to. */
    public Pins allPins() {
        return pins.withOrders(dataset.pinnedOrders());
    }

    /** With these as {@link #allPins}. The dataset stays the same object unless its orders change. */
    public DatasetItem pinned(Pins all) {
        return new DatasetItem(
                id,
                all.orders().equals(dataset.pinnedOrders()) ? dataset : dataset.withPinnedOrders(all.orders()),
                all.withOnlyOrders(Map.of()));
    }

    @Override
    public String summary() {
        return dataset.outcomes().size() == 0
                ? Words.count(dataset.domain().size(), "attribute")
                : Words.count(dataset.outcomes().size(), "outcome");
    }

    @Override
    public String name() {
        return dataset.name();
    }

    @Override
    public DatasetItem named(String name) {
        return with(dataset.named(name));
    }
}
