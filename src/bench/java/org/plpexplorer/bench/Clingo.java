package org.plpexplorer.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;

/** Exact UIUP learning as an answer-set program, solved by the clingo on the PATH. */
final class Clingo {
    /**
     * Both orders are relations on pairs, so that the solver can learn about them, and grounding is quadratic in the
     * attributes. All attributes are used, since one more never loses an example. A fact diff(E,A,U,V) says that the
     * better outcome of example E has U and the worse V.
     */
    private static final String ENCODING = """
            { above(A,B) } :- attribute(A), attribute(B), A < B.
            above(B,A) :- attribute(A), attribute(B), A < B, not above(A,B).
            :- above(A,B), above(B,C), above(C,A), A < B, A < C.
            { prefer(A,U,V) } :- value(A,U), value(A,V), U < V.
            prefer(A,V,U) :- value(A,U), value(A,V), U < V, not prefer(A,U,V).
            :- prefer(A,U,V), prefer(A,V,W), prefer(A,W,U), U < V, U < W.
            overruled(E,A) :- diff(E,A,_,_), diff(E,B,U,V), prefer(B,U,V), above(B,A).
            lost(E) :- diff(E,A,U,V), prefer(A,V,U), not overruled(E,A).
            lost(E) :- example(E), not diff(E,_,_,_).
            #minimize { 1,E : lost(E) }.
            #show.
            """;

    private Clingo() {}

    /**
     * What one run found.
     *
     * @param lost the examples that its best tree does not decide correctly; infinite if it found no tree
     * @param seconds by its own clock, so without starting the process
     */
    record Answer(double lost, boolean proved, double seconds) {}

    /** Solves listed examples of weight 1 with one of clingo's optimisation strategies. */
    static Answer solve(Examples examples, String strategy, int mostSeconds) throws IOException {
        Process clingo = new ProcessBuilder(
                        "clingo", "--outf=2", "--quiet=1", "--opt-strategy=" + strategy, "--time-limit=" + mostSeconds)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (OutputStream input = clingo.getOutputStream()) {
            input.write((ENCODING + facts(examples)).getBytes(StandardCharsets.UTF_8));
        }
        JsonNode output = new ObjectMapper().readTree(clingo.getInputStream());
        return new Answer(
                output.at("/Models/Costs/0").asDouble(Double.POSITIVE_INFINITY),
                output.path("Result").asText().equals("OPTIMUM FOUND"),
                output.at("/Time/Total").asDouble());
    }

    private static String facts(Examples examples) {
        Pairs pairs = examples.strict();
        StringBuilder facts = new StringBuilder("example(1..%d).\n".formatted(pairs.size()));
        for (int a = 0; a < examples.domain().size(); a++) {
            facts.append("attribute(%d). value(%1$d,0..%d).\n"
                    .formatted(a, examples.domain().get(a).size() - 1));
            for (int i = 0; i < pairs.size(); i++) {
                int better = examples.outcomes().value(pairs.first(i), a);
                int worse = examples.outcomes().value(pairs.second(i), a);
                if (better != worse) {
                    facts.append("diff(%d,%d,%d,%d).\n".formatted(i + 1, a, better, worse));
                }
            }
        }
        return facts.toString();
    }
}
