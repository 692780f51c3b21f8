package org.plpexplorer.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.table.Words;

/**
 * Groups required of some questions: sets of values, and intervals. A path through a tree is one too, so it keeps the
 * order in which its terms were added, which equality ignores.
 */
public final class Condition {
    /** What {@link #groupOf} gives for a question that may have any answer. */
    public static final int ANY = -2;

    public static final Condition ALWAYS = new Condition(new Question[0], new int[0]);

    private final Question[] questions;
    private final int[] groups;
    private int hash;

    private Condition(Question[] questions, int[] groups) {
        this.questions = questions;
        this.groups = groups;
    }

    public static Condition of(Question question, int group) {
        return ALWAYS.and(question, group);
    }

    public boolean isAlways() {
        return questions.length == 0;
    }

    public int size() {
        return questions.length;
    }

    public List<Question> questions() {
        return List.of(questions);
    }

    public Question question(int term) {
        return questions[term];
    }

    public int group(int term) {
        return groups[term];
    }

    /** The attributes that it speaks of, each once. */
    public IntStream attributes() {
        return Arrays.stream(questions).mapToInt(Question::attribute).distinct();
    }

    /** The group that it requires of this very question. */
    public int groupOf(Question question) {
        for (int i = 0; i < questions.length; i++) {
            if (questions[i].equals(question)) {
                return groups[i];
            }
        }
        return ANY;
    }

    /** The group of a question that one of its terms implies, or {@link #ANY}: "under 10" implies "under 20". */
    int implied(Question question) {
        for (int i = 0; i < questions.length; i++) {
            int group = questions[i].implies(groups[i], question);
            if (group != ANY) {
                return group;
            }
        }
        return ANY;
    }

    /** Whether none of its terms rules out a group. */
    public boolean allows(Question question, int group) {
        for (int i = 0; i < questions.length; i++) {
            if (questions[i].attribute() == question.attribute()
                    && questions[i] instanceof Groups known
                    && question instanceof Groups asked
                    && !(known.equals(asked) ? groups[i] == group : known.meets(groups[i], asked, group))) {
                return false;
            }
        }
        return true;
    }

    /** Whether a question can still tell apart the outcomes that took this path. */
    public boolean leavesOpen(Question question) {
        return implied(question) == ANY
                && Arrays.stream(questions)
                        .noneMatch(above -> above instanceof Scale scale
                                && scale.step() == 0
                                && scale.attribute() == question.attribute());
    }

    public boolean holdsFor(Outcomes outcomes, int row) {
        for (int i = 0; i < questions.length; i++) {
            if (questions[i].groupOf(outcomes, row) != groups[i]) {
                return false;
            }
        }
        return true;
    }

    /** This condition and one more term, which replaces any other on the same question. */
    public Condition and(Question question, int group) {
        Condition rest = without(question);
        int size = rest.size();
        Condition longer = new Condition(Arrays.copyOf(rest.questions, size + 1), Arrays.copyOf(rest.groups, size + 1));
        longer.questions[size] = question;
        longer.groups[size] = group;
        return longer;
    }

    public Condition and(Condition other) {
        Condition both = this;
        for (int i = 0; i < other.size(); i++) {
            if (groupOf(other.questions[i]) != other.groups[i]) {
                both = both.and(other.questions[i], other.groups[i]);
            }
        }
        return both;
    }

    public Condition without(Question question) {
        if (groupOf(question) == ANY) {
            return this;
        }
        int[] kept = IntStream.range(0, size())
                .filter(i -> !questions[i].equals(question))
                .toArray();
        return new Condition(
                Arrays.stream(kept).mapToObj(this::question).toArray(Question[]::new),
                Arrays.stream(kept).map(this::group).toArray());
    }

    /** The question that was added last. For a path, that of the node above. */
    public Question lastQuestion() {
        return questions[size() - 1];
    }

    public int lastGroup() {
        return groups[size() - 1];
    }

    /** This condition without the term that was added last. For a path, the path to the node above. */
    public Condition parent() {
        return new Condition(Arrays.copyOf(questions, size() - 1), Arrays.copyOf(groups, size() - 1));
    }

    /** Whether the two require the same of every question that both ask. */
    public boolean overlaps(Condition other) {
        for (int i = 0; i < questions.length; i++) {
            int required = other.groupOf(questions[i]);
            if (required != ANY && required != groups[i]) {
                return false;
            }
        }
        return true;
    }

    /** In words, such as "BodyType is sedan and Price is under $13,000". A term that a later one implies goes unsaid. */
    public String describe(Domain domain) {
        return Words.list(neededTerms()
                .mapToObj(term -> questions[term].name(domain) + " is " + phrase(domain, term))
                .toList());
    }

    /**
     * The way to a {@linkplain Tree#best best outcome} in words, with each attribute named once. "As low as possible"
     * stands for any limit that the lowest numbers meet.
     */
    public String describeBest(Domain domain) {
        Map<Integer, List<Integer>> byAttribute = new LinkedHashMap<>();
        attributes().forEach(attribute -> byAttribute.put(attribute, new ArrayList<>()));
        neededTerms()
                .forEach(term -> requireNonNull(byAttribute.get(questions[term].attribute()))
                        .add(term));
        return Words.list(byAttribute.entrySet().stream()
                .map(terms -> domain.get(terms.getKey()).name() + " is " + wish(domain, terms.getValue()))
                .toList());
    }

    /** What some terms on one attribute ask. Those after a plain number's only choose among its best, and go unsaid. */
    private String wish(Domain domain, List<Integer> terms) {
        List<Integer> said = new ArrayList<>();
        for (int term : terms) {
            if (questions[term] instanceof Scale scale) {
                double end = scale.lowerFirst() ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
                said.removeIf(limit -> questions[limit].groupOf(Attribute.UNSEEN, end) == groups[limit]);
                said.add(term);
                break;
            }
            said.add(term);
        }
        return said.stream().map(term -> phrase(domain, term)).collect(Collectors.joining(" and "));
    }

    /** The terms that no later one implies. */
    private IntStream neededTerms() {
        return IntStream.range(0, size())
                .filter(term -> IntStream.range(term + 1, size())
                        .noneMatch(later -> questions[later].implies(groups[later], questions[term]) == groups[term]));
    }

    private String phrase(Domain domain, int term) {
        return questions[term].phrase(domain, groups[term]);
    }

    /**
     * A path in words. Nodes that go by a plain number are left out, because every outcome passes them. If the path has
     * only such nodes, it reads "Price is the same".
     */
    public String describePath(Domain domain) {
        Condition narrowing = this;
        for (Question question : questions) {
            narrowing = question instanceof Scale ? narrowing.without(question) : narrowing;
        }
        return narrowing.isAlways() && !isAlways()
                ? lastQuestion().name(domain) + " is the same"
                : narrowing.describe(domain);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Condition condition)
                || size() != condition.size()
                || hashCode() != condition.hashCode()) {
            return false;
        }
        for (int i = 0; i < questions.length; i++) {
            if ((questions[i].equals(condition.questions[i]) ? condition.groups[i] : condition.groupOf(questions[i]))
                    != groups[i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            int sum = 0;
            for (int i = 0; i < questions.length; i++) {
                // Squared, or the sum would be the same for any two paths with the same total of groups.
                long mixed = (questions[i].hashCode() * 8191L + groups[i] + 2) * 0x9E3779B97F4A7C15L;
                sum += Long.hashCode(mixed * mixed);
            }
            hash = sum;
        }
        return hash;
    }

    @Override
    public String toString() {
        return Arrays.toString(questions) + "=" + Arrays.toString(groups);
    }
}
