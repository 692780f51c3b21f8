package org.plpexplorer.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import org.plpexplorer.analysis.Estimate;
import org.plpexplorer.analysis.Hits;
import org.plpexplorer.data.Tally;

/** The one object that {@code --json} prints. */
final class Json {
    private Json() {}

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    /** Adds a count, as an integer unless the examples have fractional weights. */
    static ObjectNode putCount(ObjectNode object, String key, double count) {
        return count == Math.rint(count) ? object.put(key, (long) count) : object.put(key, count);
    }

    static ObjectNode putTally(ObjectNode object, Tally tally) {
        putCount(object, "correct", tally.correct());
        putCount(object, "wrong", tally.wrong());
        return putCount(object, "undecided", tally.undecided());
    }

    /** The tally, and the margin of its accuracy as a share. */
    static ObjectNode putEstimate(ObjectNode object, Estimate estimate) {
        return putTally(object, estimate.tally())
                .put("margin", Double.isNaN(estimate.margin()) ? null : Double.valueOf(estimate.margin()));
    }

    /** Adds how many tasks there were and how many first choices were predicted, if there were any. */
    static ObjectNode putFirstChoices(ObjectNode object, Estimate first) {
        if (first.isMeasured()) {
            object.put("tasks", Math.round(first.tally().total()));
            putCount(object, "hits", first.tally().correct()).put("hitsMargin", first.margin());
        }
        return object;
    }

    static ObjectNode putHits(ObjectNode object, Hits hits) {
        return putFirstChoices(putEstimate(object, hits.pairs()), hits.first());
    }

    static void print(PrintWriter out, ObjectNode object) {
        out.println(object);
    }
}
