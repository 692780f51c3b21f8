package org.plpexplorer.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.plpexplorer.explain.people.Manner;
import org.plpexplorer.explain.people.PeopleSummary;
import org.plpexplorer.explain.people.Segment;
import org.plpexplorer.io.json.Field;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Tree;

/** What {@code learn} prints about a model of each person. */
record PeopleOutput(Crowd crowd, PeopleSummary summary) {
    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int number = 0; number < summary.segments().size(); number++) {
            Segment segment = summary.segments().get(number);
            lines.add("");
            lines.add("Segment " + (number + 1) + ": " + segment.words(summary.people()));
            nodes(segment.tree()).forEach(node -> lines.add("    " + node));
            segment.apart().forEach(sentence -> lines.add("  " + sentence));
        }
        lines.add("");
        lines.addAll(summary.sentences());
        lines.add("");
        return lines;
    }

    private static List<String> nodes(Tree chain) {
        return chain.tables().stream()
                .map(node -> node.question().name(chain.domain()) + ": "
                        + node.preference(0).describe(chain.domain(), Attribute.MAX_VALUES))
                .toList();
    }

    void addTo(ObjectNode result) {
        result.put("people", summary.people());
        for (Segment segment : summary.segments()) {
            ObjectNode json = result.withArrayProperty("segments")
                    .addObject()
                    .put("size", segment.members().size())
                    .put("title", segment.title())
                    .put("manner", Field.word(segment.manner()));
            nodes(segment.tree()).forEach(json.putArray("tree")::add);
            segment.apart().forEach(json.putArray("apart")::add);
            segment.members().stream()
                    .map(member -> crowd.people().get(member).name())
                    .forEach(json.putArray("members")::add);
        }
        ObjectNode manners = result.putObject("manners");
        Arrays.stream(Manner.values()).forEach(manner -> manners.put(Field.word(manner), summary.count(manner)));
    }
}
