package org.plpexplorer.model;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plpexplorer.table.Words;

/**
 * How a forest turns its trees' opinions into one. Every rule but the majority gives an outcome a score that depends
 * on the forest and that outcome alone, so a verdict never contradicts a ranking, whatever else is being ranked.
 *
 * @param k for {@link Kind#TOP}, how many of each tree's leaves earn a point; otherwise 0
 */
public record Rule(Kind kind, int k) {
    public static final int MAX_K = 10_000;
    public static final int DEFAULT_K = 3;

    public static final Rule MAJORITY = new Rule(Kind.MAJORITY, 0);
    public static final Rule BORDA = new Rule(Kind.BORDA, 0);
    public static final Rule COPELAND = new Rule(Kind.COPELAND, 0);
    public static final Rule MAXIMIN = new Rule(Kind.MAXIMIN, 0);
    public static final Rule SCORES = new Rule(Kind.SCORES, 0);

    /** One rule of each kind. */
    public static final List<Rule> ALL = List.of(MAJORITY, BORDA, COPELAND, MAXIMIN, top(DEFAULT_K), SCORES);

    private static final Pattern TOP_KEY = Pattern.compile("top-(\\d{1,9})");

    /** The rules, apart from their parameter. */
    public enum Kind {
        MAJORITY,
        BORDA,
        COPELAND,
        MAXIMIN,
        TOP,
        SCORES
    }

    public Rule {
        if (kind == Kind.TOP ? k < 1 || k > MAX_K : k != 0) {
            throw new BadInputException(
                    "Only the top-k rule has a k, which must be from 1 to " + Words.number(MAX_K) + ".");
        }
    }

    public static Rule top(int k) {
        return new Rule(Kind.TOP, k);
    }

    /** The rule with this {@link #key}, in any letter case. */
    public static Rule ofKey(String key) {
        Matcher top = TOP_KEY.matcher(Words.key(key));
        if (top.matches()) {
            return top(Integer.parseInt(top.group(1)));
        }
        return ALL.stream()
                .filter(rule -> rule.key().equals(Words.key(key)))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "There is no voting rule \"%s\". The rules are %s; the number after top- is yours to choose."
                                .formatted(
                                        key,
                                        Words.list(ALL.stream().map(Rule::key).toList()))));
    }

    /** Its name on the command line and in files, such as "borda" or "top-3". */
    public String key() {
        return kind == Kind.TOP ? "top-" + k : Words.key(kind.name());
    }

    /** Its short name for people. */
    public String title() {
        return switch (kind) {
            case MAJORITY -> "Pairwise majority";
            case BORDA -> "Borda";
            case COPELAND -> "Copeland";
            case MAXIMIN -> "Maximin";
            case TOP -> "Top " + Words.number(k);
            case SCORES -> "Summed scores";
        };
    }

    /** What it does, in one sentence. */
    public String words() {
        return switch (kind) {
            case MAJORITY -> "Of two outcomes, the one that more trees prefer wins. Rankings use Borda.";
            case BORDA -> "Each tree gives an outcome the share of all possible outcomes that it ranks lower.";
            case COPELAND -> "An outcome scores by how many possible outcomes it beats in a majority vote.";
            case MAXIMIN -> "An outcome scores by its worst majority vote against another possible outcome.";
            case TOP ->
                "Each tree gives a point to the outcomes in its best "
                        + (k == 1 ? "leaf." : Words.number(k) + " leaves.");
            case SCORES -> "Each tree gives an outcome the score on its leaf, and the higher sum wins.";
        };
    }

    /** The rule whose scores rank outcomes: this one, except that a majority can cycle and leaves ranking to Borda. */
    public Rule ranking() {
        return kind == Kind.MAJORITY ? BORDA : this;
    }

    /** Whether each tree gives each outcome points, which are summed. The other rules count votes on pairs. */
    public boolean sumsPoints() {
        return kind == Kind.BORDA || kind == Kind.TOP || kind == Kind.SCORES;
    }
}
