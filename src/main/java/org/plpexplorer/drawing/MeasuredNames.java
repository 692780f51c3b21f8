package org.plpexplorer.drawing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Question;

/** The measured names of a domain's attributes and of the groups of questions, each measured once. */
final class MeasuredNames {
    private final Domain domain;
    private final Map<Question, List<GroupLine>> lines = new HashMap<>();
    private final Map<Map.Entry<Integer, String>, Type.Text> plain = new HashMap<>();
    private final Map<String, Type.Text> small = new HashMap<>();
    private final Map<Integer, Type.Text> names = new HashMap<>();

    MeasuredNames(Domain domain) {
        this.domain = domain;
    }

    Type.Text name(int attribute) {
        return names.computeIfAbsent(
                attribute, a -> Type.BOLD.among(domain.get(a).name(), domain::names));
    }

    Type.Text member(Groups question, int member) {
        return plain(
                question,
                question.memberLabel(domain, member),
                () -> domain.get(question.attribute()).values());
    }

    /** A group in one piece. */
    Type.Text group(Question question, int group) {
        GroupLine line = lines(question).get(group);
        return line.pieces().size() == 1
                ? line.pieces().get(0).text()
                : plain(
                        question,
                        question.label(domain, group),
                        () -> IntStream.range(0, question.size())
                                .mapToObj(other -> question.label(domain, other))
                                .toList());
    }

    /** A group as the condition of a row. The other groups are not shown there, so "anything else" is spelled out. */
    Type.Text condition(Question question, int group) {
        return lines(question).get(group).pieces().size() == 1
                        && !(question instanceof Groups groups && groups.membersOf(domain, group).length == 0)
                ? group(question, group)
                : plain(
                        question,
                        question.phrase(domain, group),
                        () -> IntStream.range(0, question.size())
                                .mapToObj(other -> question.phrase(domain, other))
                                .toList());
    }

    private Type.Text plain(Question question, String label, Supplier<List<String>> others) {
        return plain.computeIfAbsent(Map.entry(question.attribute(), label), key -> Type.PLAIN.among(label, others));
    }

    /** As {@link GroupLine#of} gives them. */
    List<GroupLine> lines(Question question) {
        return lines.computeIfAbsent(question, any -> GroupLine.of(question, domain, this));
    }

    /** A text whose names have been shortened already. */
    Type.Text small(String text) {
        return small.computeIfAbsent(text, Type.SMALL::whole);
    }
}
