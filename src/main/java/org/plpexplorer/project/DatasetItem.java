package org.plpexplorer.project;

import org.plpexplorer.data.Dataset;
import org.plpexplorer.table.Words;

/** A dataset in a project, with the products whose shares its models of people give. */
public record DatasetItem(int id, Dataset dataset, Products products) implements Item {
    public DatasetItem(int id, Dataset dataset) {
        this(id, dataset, Products.NONE);
    }

    public DatasetItem with(Products composed) {
        return new DatasetItem(id, dataset, composed);
    }

    public DatasetItem with(Dataset changed) {
        return new DatasetItem(id, changed, products);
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
