package org.plpexplorer.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.plpexplorer.table.Words;

/** The groups of a question in words. */
record GroupWords(Groups question, Domain domain) {
    private static final String OTHERS = "anything else";

    /** The group of {@link Groups#REST} is called "anything else", and not by its values, if it has more than this. */
    private static final int FEW_OTHERS = 2;

    private static final int MOST_NAMED = 6;

    String member(int member) {
        Attribute attribute = domain.get(question.attribute());
        if (member == Groups.REST) {
            return attribute.isNumeric() ? Attribute.EMPTY : OTHERS;
        }
        return question.isBand(member) ? range(member, member + 1) : attribute.label(member - question.bands());
    }

    String label(int group) {
        List<String> names = names(member -> question.groupOfMember(member) == group);
        return takesMany(group, names) ? OTHERS : joined(names, question.bands() > 0 ? " or " : " = ");
    }

    String phrase(int group) {
        List<String> names = names(member -> question.groupOfMember(member) == group);
        if (!takesMany(group, names) && !(names.isEmpty() && question.bands() == 0)) {
            return joined(names, " or ");
        }
        List<String> others = names(member -> question.groupOfMember(member) != group);
        return others.isEmpty()
                ? "anything"
                : names.isEmpty() || others.size() < names.size()
                        ? "not " + joined(others, " or ")
                        : joined(names, " or ");
    }

    private boolean takesMany(int group, List<String> names) {
        return question.groupOfMember(Groups.REST) == group && question.bands() == 0 && names.size() > FEW_OTHERS;
    }

    /** Neighbouring bands are one range. */
    private List<String> names(IntPredicate wanted) {
        List<String> names = new ArrayList<>();
        for (int from = 0, to; from < question.bands(); from = Math.max(to, from + 1)) {
            for (to = from; to < question.bands() && wanted.test(to); ) {
                to++;
            }
            if (to > from) {
                names.add(range(from, to));
            }
        }
        question.members(domain).skip(question.bands()).filter(wanted).forEach(member -> names.add(member(member)));
        return names;
    }

    private String range(int fromBand, int toBand) {
        return domain.get(question.attribute()).numbers().range(question.startOf(fromBand), question.startOf(toBand));
    }

    private String joined(List<String> names, String between) {
        if (names.size() > MOST_NAMED) {
            return String.join(between, names.subList(0, MOST_NAMED - 1)) + between
                    + Words.number(names.size() - MOST_NAMED + 1) + " more";
        }
        return names.isEmpty() ? member(Groups.REST) : String.join(between, names);
    }
}
