package org.plpexplorer.project;

import org.plpexplorer.figure.Result;

/** The result of an experiment in a project. It outlives the data that it was measured on. */
public record ResultItem(int id, String name, Result result) implements Item {
    @Override
    public String summary() {
        return result.summary();
    }

    @Override
    public ResultItem named(String newName) {
        return new ResultItem(id, newName, result);
    }
}
