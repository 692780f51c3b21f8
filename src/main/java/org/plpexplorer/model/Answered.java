package org.plpexplorer.model;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The answers on a path so far, kept by attribute so that looking one up costs nothing on a long path. */
final class Answered {
    private final @Nullable Answer[] latest;

    private record Answer(
            Question question, int group, @Nullable Answer earlier) {}

    Answered(Domain domain) {
        latest = new Answer[domain.size()];
    }

    void add(Question question, int group) {
        latest[question.attribute()] = new Answer(question, group, latest[question.attribute()]);
    }

    /** Takes back the answer that was added last. */
    void remove(Question question) {
        latest[question.attribute()] =
                requireNonNull(latest[question.attribute()]).earlier();
    }

    /** The group of a question that the answers so far imply, or {@link Condition#ANY}. */
    int groupOf(Question question) {
        for (Answer answer = latest[question.attribute()]; answer != null; answer = answer.earlier()) {
            int group = answer.question().implies(answer.group(), question);
            if (group != Condition.ANY) {
                return group;
            }
        }
        return Condition.ANY;
    }

    /** The order that a chain node has here, or null if it is skipped. */
    @Nullable
    Order orderAt(Node.Chain link) {
        return groupOf(link.question()) == Condition.ANY ? link.table().orderFor(this::groupOf) : null;
    }
}
