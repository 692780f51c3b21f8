package org.plpexplorer.cases.infer;

import java.util.ArrayList;
import java.util.List;
import org.plpexplorer.cases.Case;
import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.cases.Problem;
import org.plpexplorer.task.Progress;

/**
 * Recommends from one case base with one method. Making it scales the problems, in time linear in their number; after
 * an answer, make a new one with the same method. Any thread may use it.
 */
public final class Recommender {
    private final CaseBase base;
    private final Method method;
    private final Retrieval retrieval;

    public Recommender(CaseBase base, Method method) {
        this.base = base;
        this.method = method;
        this.retrieval =
                method.adapt(new Retrieval(base.features(), base.cases(), Retrieval.Scaling.STANDARD_DEVIATION));
    }

    public CaseBase base() {
        return base;
    }

    public Method method() {
        return method;
    }

    /** If the problem is a stored one, by name and values, its own case comes first among the neighbours. */
    public Recommendation recommend(Problem problem, Progress progress) {
        problem.requireFits(base.features());
        List<Case> cases = base.cases();
        int own = base.indexOf(problem);
        List<Neighbour> neighbours = new ArrayList<>();
        if (own >= 0 && cases.get(own).informative()) {
            neighbours.add(new Neighbour(own, cases.get(own), 0, 1, true));
        }
        neighbours.addAll(method.neighbours(
                retrieval, cases, problem, i -> i != own && cases.get(i).informative()));
        return new Recommendation(
                base.space(),
                problem,
                neighbours,
                method.estimate(base.space(), retrieval, problem, neighbours, progress));
    }
}
