package org.plpexplorer.data;

/** What a column of the outcomes' table is for. */
public enum Role {
    /** Describes the outcomes, and is learned from. */
    ATTRIBUTE,
    /** Says how good each outcome is. */
    LABEL,
    /** Names the outcomes. */
    NAME,
    /** Labels are compared only between rows that agree here. */
    GROUP,
    /** Says whose label it is. Labels are compared only within one person. */
    PERSON,
    IGNORED;

    /** Whether at most one column can have this role. */
    public boolean isSingle() {
        return this != ATTRIBUTE && this != IGNORED;
    }
}
