package org.plpexplorer.data;

import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Verdict;

/** The user's own answer about two outcomes. They need not be rows of any table. */
public record Judgment(Outcome first, Outcome second, Verdict verdict) {}
