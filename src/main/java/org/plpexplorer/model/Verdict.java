package org.plpexplorer.model;

/** How one outcome stands to another, said of the first. */
public enum Verdict {
    BETTER,
    WORSE,
    EQUIVALENT;

    /** The verdict for a lead of the first outcome over the second, which may be negative or zero. */
    public static Verdict ofLead(double lead) {
        return lead > 0 ? BETTER : lead < 0 ? WORSE : EQUIVALENT;
    }
}
