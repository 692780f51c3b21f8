package org.plpexplorer.data;

/** One of the people whose answers a dataset holds, with their own examples over its outcomes. */
public record Person(String name, Examples examples) {}
