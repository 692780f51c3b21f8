package org.plpexplorer.model;

/** What a column of the outcomes' table is for. */
public enum Role {
    /** Describes the outcomes, and is learned from. */
    ATTRIBUTE,
    /** Says how good each outcome is. */
    LABEL,
    /** Names the outcomes. */
    NAME,
    /** Rows are compared only if they agree here. In a choice study it tells the tasks apart. */
    GROUP,
    /** Says whose label it is. Labels are compared only within one person. */
    PERSON,
    /** Says which row of each task of a choice study was chosen. */
    CHOSEN,
    /** Says whether an alternative could be chosen. */
    AVAILABLE,
    /** Describes the person, and is not learned from. */
    TRAIT,
    IGNORED;

    /** Whether at most one column can have this role. */
    public boolean isSingle() {
        return this != ATTRIBUTE && this != TRAIT && this != IGNORED;
    }
}
