package org.plpexplorer.model;

/** The choice that answers a message. The window has a control for each, and the command line names its option. */
public enum Remedy {
    NONE,
    ENCODING,
    DECIMAL_MARK,
    DATE_ORDER,
    VISIBLE_ROWS,
    IGNORE_COLUMN,
    USE_COLUMN,
    LABEL,
    LABEL_LIST,
    LABEL_LIST_OR_END,
    PAIR_COLUMNS,
    STUDY
}
