package org.plpexplorer.figure;

/** What an experiment found, in a form that needs none of its data. */
public interface Result {
    /** A few words on its size. */
    String summary();
}
