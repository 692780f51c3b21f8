package org.plpexplorer.project;

import org.plpexplorer.data.Dataset;

/** A dataset in a project. None of its outcomes has a value that its domain does not list. */
public record DatasetItem(int id, Dataset dataset) implements Item {
    @Override
    public String name() {
        return dataset.name();
    }

    @Override
    public DatasetItem named(String name) {
        return new DatasetItem(id, dataset.named(name));
    }
}
