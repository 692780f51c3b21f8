package org.plpexplorer.io.read.study;

import java.util.regex.Pattern;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Words;

/** What the tools of the field call the parts of a study, in headings and in cells. */
enum Jargon {
    CHOSEN(
            "(is |was |the |resp |actual |observed )?(choices?|chosen|choosen|chose|choose|selected|selection|picked|pick)"
                    + "( (made|var|alt|alternative|option|concept|mode|brand|flag|dummy|indicator|binary))?|\\p{L}+ choice"),
    /** These head the answer in tables of any kind, so the cells must bear a study out. */
    ANSWER("y|res|resp|response|answer|outcome|dep ?var|decision|ch|preferred|winner|won|bought|purchased?|mode|brand"),
    TASK(
            "(choice |cbc |sp |idx )?(task|set|situation|occasion|scenario|question|trial|card|case|obs|observation|ques|qes|cs)"
                    + " ?(id|no|nr|num|number)?|(idx )?chid|choice ?id|q ?id|gid|csid|str|strata|stratum"),
    /** Only a choice study has these. */
    SURE_TASK("chid|obs ?id|choice ?(task|set|situation)( ?id)?"),
    PERSON(
            "(sys )?(person|user|respondent|resp|participant|subject|individual|indiv|ind|household|hh|panel|panelist|customer"
                    + "|consumer|voter|judge|rater|patient|student|firm) ?(id|no|nr|num|number|name)?|(idx )?id|(\\p{L}+ )?hid|pid|rid|uid|uuid|response ?id"),
    /** In some tools these number the people, and in others the tasks. */
    MAYBE_PERSON("case ?id|id ?case"),
    ALTERNATIVE("(idx )?(alt|alternative|altern|option|concept|profile|position) ?(id|no|nr|num|number|name)?|altij"),
    AVAILABLE("(is )?(av|avl|avail|available|availability)"),
    ROW_NUMBER("row ?(names?|number|id)?|column 1|unnamed 0"),
    /** A name that says only where an alternative stood. */
    PLACE(
            "((alt|alternative|option|opt|concept|choice|profile|product|plan|card) ?)?(\\d{1,3}|\\p{L})|left|right|middle|first|second|third"),
    NONE(
            "none( of (these|them|the above))?|neither|no ?(choice|purchase|buy)|opt ?out|outside( good| option)?|nothing"),
    YES("1|1 0+|true|t|yes|y|x|chosen|selected|ja|oui|wahr|vrai"),
    NO("0|0 0+|false|f|no|n|not (chosen|selected)|nein|non|falsch|faux");

    private final Pattern words;

    Jargon(String words) {
        this.words = Pattern.compile(words);
    }

    boolean fits(String text) {
        return words.matcher(Words.ofHeading(text)).matches();
    }

    boolean heads(Column column) {
        return fits(column.name());
    }

    /** Whether a cell says nothing. "None" is an answer. */
    static boolean isBlank(String cell) {
        return Spelling.isMissing(cell) && !NONE.fits(cell);
    }

    /** The whole number that a cell holds or ends with, as in "choice2", or else -1. */
    static int numberIn(String cell) {
        return cell.matches("[\\p{L} _.]*\\d{1,4}([.,]0+)?")
                ? Integer.parseInt(cell.replaceFirst("^\\D*(\\d+).*", "$1"))
                : -1;
    }
}
