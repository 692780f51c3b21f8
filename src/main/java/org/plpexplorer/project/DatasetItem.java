package org.plpexplorer.project;

import org.plpexplorer.data.Dataset;
import org.plpexplorer.table.Words;

/** A dataset in a project. */
public record DatasetItem(int id, Dataset dataset) implements Item {
    public DatasetItem with(Dataset changed) {
        return new DatasetItem(id, changed);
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
