package org.plpexplorer.io.cases;

import java.util.List;
import org.plpexplorer.Reference;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.evaluation.CaseLoss;
import org.plpexplorer.cases.infer.Retrieval;
import org.plpexplorer.cases.space.Solution;
import org.plpexplorer.task.Progress;

/** The case bases of the reference data. */
public final class ReferenceCases {
    private ReferenceCases() {}

    /** A multi-label dataset with its true labels as known solutions. */
    public static CaseBase multiLabel(String name) {
        CaseBase base = new CaseReader(Reference.path("multi-label/" + name + ".arff"))
                .read(Progress.NONE)
                .base();
        return base.withCases(base.solved());
    }

    public static CaseBase carStudy() {
        return new CaseReader(Reference.path("car-study/users1.csv"))
                .pairs(Reference.path("car-study/prefs1.csv"))
                .solutions(Reference.path("car-study/items1.csv"))
                .ignored(List.of("# Correct Controls"))
                .nominal(List.of("Education", "Gender", "Region"))
                .read(Progress.NONE)
                .base();
    }

    /** How many labels three nearest neighbours get wrong when each case is left out in turn. */
    public static long leaveOneOutErrors(CaseBase solved) {
        Retrieval retrieval = new Retrieval(solved.features(), solved.cases(), Retrieval.Scaling.STANDARD_DEVIATION);
        double loss = 0;
        for (int i = 0; i < solved.size(); i++) {
            int left = i;
            Case held = solved.cases().get(i);
            Solution answer = CaseLoss.nearestMedian(
                    solved.space(), retrieval, solved.cases(), held.problem(), other -> other != left, Progress.NONE);
            loss += solved.space().distance(answer, held.known().orElseThrow());
        }
        return Math.round(loss * solved.space().traits());
    }
}
