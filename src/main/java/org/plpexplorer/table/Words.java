package org.plpexplorer.table;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers and lists as they are written in messages, the same on every machine. */
public final class Words {
    private static final int MOST_LISTED = 12;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\d]+|(?<=[\\p{Ll}\\d])(?=\\p{Lu})");

    private Words() {}

    /** A count or a sum of weights: "682,721" or "2.5". */
    public static String number(double amount) {
        return String.format(Locale.US, amount == Math.rint(amount) ? "%,.0f" : "%,.1f", amount);
    }

    /** A count with its regular noun: "1 tree", "5,000 trees". */
    public static String count(double amount, String noun) {
        return number(amount) + " " + noun + (amount == 1 ? "" : "s");
    }

    /** "1 person" or "1,200 people". */
    public static String people(int count) {
        return number(count) + (count == 1 ? " person" : " people");
    }

    /** A share from 0 to 1 as "85.8%". Only all is "100.0%". */
    public static String percent(double share) {
        return String.format(Locale.US, "%.1f%%", share < 1 ? Math.min(100 * share, 99.9) : 100 * share);
    }

    /** A share in whole percent, as "42%" or "under 1%". */
    public static String roughPercent(double share) {
        return share > 0 && share < 0.005 ? "under 1%" : Math.min(Math.round(100 * share), share < 1 ? 99 : 100) + "%";
    }

    /** A place in a ranking: "1st", "12th", "23rd". */
    public static String ordinal(long place) {
        int last = (int) (place % 10);
        boolean regular = last == 0 || last > 3 || place % 100 / 10 == 1;
        return number((double) place)
                + (regular ? "th" : List.of("st", "nd", "rd").get(last - 1));
    }

    /** "A, B and C"; a long list ends with how many more there are. */
    public static String list(List<String> items) {
        if (items.size() > MOST_LISTED) {
            int shown = MOST_LISTED - 2;
            return String.join(", ", items.subList(0, shown)) + " and " + number(items.size() - shown) + " more";
        }
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** The form in which names and values are matched: case and outer spaces do not count. */
    public static String key(String text) {
        return text.strip().toLowerCase(Locale.ROOT);
    }

    /** A text on one line, and without the characters that XML cannot hold. */
    public static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }

    /** A heading as lower-case words: "OutcomeID" and "outcome_id" are "outcome id". */
    public static String ofHeading(String heading) {
        return key(BETWEEN_WORDS.matcher(heading).replaceAll(" "));
    }
}
