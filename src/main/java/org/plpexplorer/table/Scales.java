package org.plpexplorer.table;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Words that have a known order, from the least to the most. */
public final class Scales {
    private static final Pattern JOINS = Pattern.compile("[-_. ]");

    private static final Pattern LEADING_NUMBER =
            Pattern.compile("(<|under |below )?\\D{0,3}?(-?\\d{1,9}(?:,\\d{3})*(?:\\.\\d+)?)");

    private static final Pattern FIRST_UNIT = Pattern.compile("\\d\\+?\\h?(\\p{L}[\\p{L}/]*)");
    private static final Pattern STARS = Pattern.compile("[★⭐*☆½\\uFE0F ]+");
    private static final Pattern GRADE = Pattern.compile("[a-f][-−–+]?");

    /** Steps are set apart by spaces, and words for the same step by bars. */
    private static final List<Map<String, Integer>> KNOWN = Stream.of(
                    "none|zero lowest vlow|verylow low|lo med|medium|mid|middle|moderate|average|normal high|hi vhigh|veryhigh highest",
                    "tiny|verysmall|xs small|s med|medium|mid|m big|large|l huge|verybig|verylarge|xl xxl",
                    "worst terrible|awful|verybad|verypoor bad|poor|unacc|unacceptable fair|ok|okay|acc|acceptable|average|neutral|medium"
                            + " good vgood|verygood great excellent best",
                    "stronglydisagree disagree somewhatdisagree neutral somewhatagree agree stronglyagree",
                    "verydissatisfied dissatisfied neutral satisfied verysatisfied",
                    "never rarely|seldom sometimes often usually always",
                    "no|false maybe yes|true",
                    "cold cool mild warm hot",
                    "cheap moderate|medium expensive",
                    "slow medium fast",
                    "short medium long|tall",
                    "light medium heavy",
                    "bronze silver gold platinum")
            .map(Scales::steps)
            .toList();

    private Scales() {}

    private static Map<String, Integer> steps(String scale) {
        Map<String, Integer> steps = new HashMap<>();
        String[] groups = scale.split(" ", -1);
        for (int step = 0; step < groups.length; step++) {
            for (String word : groups[step].split("\\|", -1)) {
                steps.put(word, step);
            }
        }
        return steps;
    }

    /** The order of some values, if all are on one scale or start with a number, as "18-24" and "5more" do. */
    public static Optional<Comparator<String>> orderOf(List<String> values) {
        for (Map<String, Integer> scale : KNOWN) {
            if (values.stream().allMatch(value -> scale.containsKey(bare(value)))) {
                return Optional.of(Comparator.comparing(value -> scale.getOrDefault(bare(value), 0)));
            }
        }
        if (values.stream().allMatch(STARS.asMatchPredicate())) {
            return Optional.of(Comparator.comparingInt(Scales::halfStars));
        }
        // Letters alone may be mere names; a plus or a minus shows that they are grades.
        if (values.stream().map(Words::key).allMatch(GRADE.asMatchPredicate())
                && values.stream().anyMatch(value -> value.length() > 1)) {
            return Optional.of(Comparator.comparingInt(Scales::grade));
        }
        return values.stream().anyMatch(value -> Double.isNaN(leadingNumber(value)))
                ? Optional.empty()
                : byAmount(values);
    }

    /** Other words after a number, as in "1st" or "2 fair", do not change its size. Units do. */
    private static Optional<Comparator<String>> byAmount(List<String> values) {
        List<String> units = values.stream()
                .map(Scales::unitIn)
                .filter(unit -> !unit.isEmpty())
                .toList();
        if (units.stream().noneMatch(Units::isKnown)) {
            return Optional.of(Comparator.comparingDouble(Scales::leadingNumber));
        }
        String common = Units.common(units);
        if (common.isEmpty()) {
            return Optional.empty();
        }
        String unwritten = Units.ratio(common, "") > 0 ? "" : common;
        return Optional.of(Comparator.comparingDouble(value ->
                leadingNumber(value) * Units.ratio(unitIn(value).isEmpty() ? unwritten : unitIn(value), common)));
    }

    private static String unitIn(String value) {
        Matcher unit = FIRST_UNIT.matcher(value.replaceAll("(?i) (to|or|and) ", "-"));
        return unit.find() ? unit.group(1) : "";
    }

    private static int halfStars(String value) {
        return value.chars()
                .map(c -> "★⭐*".indexOf(c) >= 0 ? 2 : c == '½' ? 1 : 0)
                .sum();
    }

    private static int grade(String value) {
        return -3 * Words.key(value).charAt(0) + (value.length() == 1 ? 0 : value.endsWith("+") ? 1 : -1);
    }

    private static String bare(String value) {
        return JOINS.matcher(Words.key(value)).replaceAll("");
    }

    private static double leadingNumber(String value) {
        if (bare(value).equals("more")) {
            return Double.POSITIVE_INFINITY;
        }
        Matcher number = LEADING_NUMBER.matcher(Words.key(value));
        if (!number.lookingAt() || (number.group(1) == null && Character.isLetter(value.charAt(0)))) {
            return Double.NaN;
        }
        double found = Double.parseDouble(number.group(2).replace(",", ""));
        return number.group(1) == null ? found : Math.nextDown(found);
    }
}
