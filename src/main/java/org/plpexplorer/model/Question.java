package org.plpexplorer.model;

/** What a node asks of an outcome. The answer is a group, and outcomes in one group go on together. */
public sealed interface Question permits Groups, Scale {
    int attribute();

    /** How many groups there are: the length of a node's order, and the number of its children. */
    int size();

    /** The group of a value or number, or {@link Attribute#UNSEEN} if it comes after all groups. */
    int groupOf(int value, double number);

    default int groupOf(Outcome outcome) {
        return groupOf(outcome.get(attribute()), outcome.number(attribute()));
    }

    default int groupOf(Outcomes outcomes, int row) {
        return groupOf(outcomes.value(row, attribute()), outcomes.number(row, attribute()));
    }

    /** Where a value or number stands under an order of the groups. Lower is better, and equal ranks go on together. */
    double rankOf(Order order, int value, double number);

    /** The group that the outcomes in one of this question's groups must have in another, or {@link Condition#ANY}. */
    int implies(int group, Question other);

    /** Whether outcomes with one answer are the same in its attribute, so that asking about that again is of no use. */
    boolean settlesItsAttribute(Domain domain);

    /** The same question on the attribute with another number. */
    Question on(int attribute);

    /** A group as it stands among the others: "Honda = Toyota", "under $13,000" or "lower is better". */
    String label(Domain domain, int group);

    /** A group as it follows "Make is": "Honda or Toyota", "not Diesel" or "as low as possible". */
    String phrase(Domain domain, int group);

    default String name(Domain domain) {
        return domain.get(attribute()).name();
    }
}
