package org.plpexplorer.project;

/** The result of an experiment in a project. */
public record ResultItem(int id, String name) implements Item {
    @Override
    public String summary() {
        return "";
    }

    @Override
    public ResultItem named(String newName) {
        return new ResultItem(id, newName);
    }
}
