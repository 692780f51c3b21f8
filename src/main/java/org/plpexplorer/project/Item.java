package org.plpexplorer.project;

/** Something that a project holds. Its id stays the same through every edit. */
public sealed interface Item permits DatasetItem, ModelItem, CasesItem, ResultItem {
    int id();

    String name();

    /** A few words on its size. */
    String summary();

    Item named(String name);
}
