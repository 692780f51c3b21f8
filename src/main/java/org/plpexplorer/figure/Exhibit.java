package org.plpexplorer.figure;

/** A figure or a table. */
public sealed interface Exhibit permits Figure, TextTable {}
