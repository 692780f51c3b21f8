package org.plpexplorer.data;

import java.util.AbstractList;
import java.util.List;

/** A person's answers, with the comparisons among them picked out once: naming each row of the examples asks for those. */
final class AnswerList extends AbstractList<Judgment> {
    final List<Judgment> comparisons;
    private final List<Judgment> all;

    private AnswerList(List<Judgment> answers) {
        all = List.copyOf(answers);
        comparisons = all.stream().filter(Judgment::compares).toList();
    }

    static AnswerList of(List<Judgment> answers) {
        return answers instanceof AnswerList known ? known : new AnswerList(answers);
    }

    @Override
    public Judgment get(int index) {
        return all.get(index);
    }

    @Override
    public int size() {
        return all.size();
    }
}
