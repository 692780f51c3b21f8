package org.plpexplorer.drawing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Question;

/** The measured names of a domain's attributes and of the groups of questions, each measured once. */
final class MeasuredNames {
    private final Domain domain;
    private final Map<Question, List<GroupLine>> lines = new HashMap<>();
    private final Map<String, Type.Text> plain = new HashMap<>();
    private final Map<String, Type.Text> small = new HashMap<>();
    private final Map<Integer, Type.Text> names = new HashMap<>();

    MeasuredNames(Domain domain) {
        this.domain = domain;
    }

    Type.Text name(int attribute) {
        return names.computeIfAbsent(attribute, a -> Type.BOLD.of(domain.get(a).name()));
    }

    Type.Text member(Groups question, int member) {
        return plain.computeIfAbsent(question.memberLabel(domain, member), Type.PLAIN::of);
    }

    /** A group in one piece. */
    Type.Text group(Question question, int group) {
        GroupLine line = lines(question).get(group);
        return line.pieces().size() == 1
                ? line.pieces().get(0).text()
                : plain.computeIfAbsent(question.label(domain, group), Type.PLAIN::of);
    }

    /** As {@link GroupLine#of} gives them. */
    List<GroupLine> lines(Question question) {
        return lines.computeIfAbsent(question, any -> GroupLine.of(question, domain, this));
    }

    Type.Text small(String text) {
        return small.computeIfAbsent(text, Type.SMALL::of);
    }
}
