package org.plpexplorer.io.cases;

/** What the solutions in a file are. */
public enum SolutionKind {
    /** "tent, boots" */
    SETS,
    /** "train > bus > car" */
    RANKINGS,
    /** "Body=sedan, Fuel=hybrid", or just a name. */
    OUTCOMES
}
