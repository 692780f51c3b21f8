package org.plpexplorer.io.read;

/** What a column seems to be, as a choice of label. */
public enum LabelLikelihood {
    /** Its heading is one such as "Rating" or "Rank". */
    RATING,
    /** A name or an id. */
    NAME,
    /** Notes, a link or a timestamp. */
    REMARK,
    OTHER
}
