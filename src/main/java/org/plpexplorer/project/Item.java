package org.plpexplorer.project;

/** Something that a project holds. Its id stays the same through every edit. */
public sealed interface Item permits DatasetItem, ModelItem {
    int id();

    String name();

    Item named(String name);
}
