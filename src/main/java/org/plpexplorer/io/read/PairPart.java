package org.plpexplorer.io.read;

import java.util.Arrays;
import java.util.Optional;
import org.plpexplorer.table.Words;

/** What a column of a file of pairs is for. */
public enum PairPart {
    /** The preferred outcome, unless a result says otherwise. */
    BETTER("(better|winner|preferred|chosen|picked|selected|won)( .*)?"),
    WORSE("(worse|loser|rejected|not chosen|less preferred|lost)( .*)?"),
    /** Yes where the two are equally good. */
    TIE("(is )?(tie|tied|draw|equal|equivalent|indifferent)"),
    /** Which of the two won: its name, first or second, better or worse, > or <, or a tie. */
    RESULT("result|verdict|relation|preference|choice|answer|comparison"),
    /** What the first of two contestants scored. The higher score wins. */
    FIRST_SCORE("(home|first|left) (score|goals|points)"),
    SECOND_SCORE("(away|second|right) (score|goals|points)"),
    WEIGHT("weight|count|votes|times|n|frequency|strength"),
    PERSON(Guesses.PERSON_HEADING + "|who"),
    /** Yes where the row is to be left out, as for a control question. */
    SKIP("(is )?(control|skip|exclude|excluded)( question)?"),
    IGNORED("id|(pair|row|question) .*|date|time|timestamp|comments?|notes?|unnamed 0");

    private final String headings;

    PairPart(String headings) {
        this.headings = headings;
    }

    /** The part that a heading names. */
    static Optional<PairPart> headed(String heading) {
        return Arrays.stream(values())
                .filter(part -> Words.ofHeading(heading).matches(part.headings))
                .findFirst();
    }
}
