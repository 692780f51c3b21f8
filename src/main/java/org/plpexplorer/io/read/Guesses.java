package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Profile;
import org.plpexplorer.table.Words;

/** First guesses at what the columns of a table are for, from their headings and cells. */
final class Guesses {
    static final String PERSON_HEADING = "(person|user|respondent|participant|voter|judge|rater|reviewer)( id| name)?";

    private static final Pattern NAME = Pattern.compile("(full |item |product |car |model )?name|title");
    private static final Pattern MAYBE_NAME =
            Pattern.compile(".* name|model|car|item|product|option|alternative|candidate");
    private static final Pattern ID =
            Pattern.compile("(.* )?(id|uuid|guid)|id .*|unnamed 0|row ?(names?|number)|identifier");
    private static final Pattern MAYBE_ID = Pattern.compile(
            "|(.* )?(no|nr|number|code|key|index)|row|alternative|item|sku|vin|isbn|ref|serial|phone|zip");
    private static final Pattern PERSON = Pattern.compile(PERSON_HEADING);
    private static final Pattern GROUP = Pattern.compile("qid|query( id)?|group id");
    private static final Pattern LABEL = Pattern.compile(
            "(my |our |overall )?(label|class|rating|rank|ranking|score|stars|grade|tier|verdict|preference)");

    private static final Pattern REMARKS = Pattern.compile(Sheet.REMARKS_HEADING);
    private static final Pattern NO_LABEL =
            Pattern.compile(Sheet.REMARKS_HEADING + "|(.* )?(time ?stamp|url|link)|(created|updated|rated) (at|on)");

    /** Numbers with more different values than this are cut into ranges. */
    private static final int FEW_NUMBERS = 8;
    /** In fewer rows than this, even an attribute may well have a different value in each. */
    private static final int FEW_ROWS = 6;

    private static final int ENOUGH_ROWS = 12;
    private static final double NEARLY_ALL = 0.75;

    private Guesses() {}

    /** Every column's role, before a label is chosen. */
    static List<Role> roles(List<Profile> profiles, Set<Integer> hidden) {
        List<Role> roles = new ArrayList<>(IntStream.range(0, profiles.size())
                .parallel()
                .mapToObj(column -> hidden.contains(column) ? Role.IGNORED : role(profiles.get(column), column == 0))
                .toList());
        // Of several columns that could name the outcomes, words do it better than numbers.
        Comparator<Integer> fitness = Comparator.comparing(
                        (Integer column) -> profiles.get(column).column().isNumeric())
                .thenComparing(column -> !matches(NAME, profiles.get(column)))
                .thenComparing(column -> matches(ID, profiles.get(column)));
        for (Role single : List.of(Role.NAME, Role.PERSON, Role.GROUP)) {
            IntStream.range(0, roles.size())
                    .filter(column -> roles.get(column) == single)
                    .boxed()
                    .sorted(fitness)
                    .skip(1)
                    .forEach(column -> roles.set(column, Role.IGNORED));
        }
        return roles;
    }

    static Role role(Profile profile, boolean first) {
        Profile.Census seen = profile.census();
        int variety = seen.values();
        int cells = seen.cells();
        boolean distinct = variety > NEARLY_ALL * cells;
        if (variety == 0 || holdsRemarks(profile)) {
            return Role.IGNORED;
        }
        // In a table of word counts, a 0/1 column headed "query" or "user" is just another word.
        boolean flag = profile.column().isNumeric() && variety <= 2 && profile.numbers()[0] == 0;
        if (!flag && (matches(PERSON, profile) || matches(GROUP, profile))) {
            return distinct ? Role.NAME : matches(GROUP, profile) ? Role.GROUP : Role.PERSON;
        }
        if (matches(NAME, profile) || matches(ID, profile)) {
            return distinct || matches(NAME, profile) ? Role.NAME : Role.IGNORED;
        }
        if (!distinct || profile.isDeclared()) {
            return Role.ATTRIBUTE;
        }
        if (profile.column().isNumeric()) {
            return variety == cells && numbersTheRows(profile, first) ? Role.NAME : Role.ATTRIBUTE;
        }
        boolean names = cells >= ENOUGH_ROWS
                || matches(MAYBE_NAME, profile)
                || (first
                        && cells >= FEW_ROWS
                        && variety == cells
                        && profile.values().ordered() == 0);
        return names ? Role.NAME : Role.ATTRIBUTE;
    }

    /** Whether a column's names come up again and again, as brands do. */
    static boolean recurs(Profile profile) {
        return !profile.column().isNumeric()
                && profile.variety() * ENOUGH_ROWS <= profile.census().cells();
    }

    private static boolean holdsRemarks(Profile profile) {
        return matches(REMARKS, profile) && !profile.column().isNumeric() && !profile.isDeclared();
    }

    private static boolean numbersTheRows(Profile profile, boolean first) {
        Column column = profile.column();
        if (!column.spelling().notation().isLike(Notation.POINT)
                || Arrays.stream(profile.numbers()).anyMatch(n -> n != Math.rint(n))) {
            return false;
        }
        // Different whole numbers that span no more than the rows do are a count, even if it is shuffled.
        double[] numbers = profile.numbers();
        boolean counts = column.size() >= FEW_ROWS && numbers[numbers.length - 1] - numbers[0] < column.size();
        return matches(MAYBE_ID, profile) || (counts && first);
    }

    private static boolean matches(Pattern pattern, Profile profile) {
        return pattern.matcher(Words.ofHeading(profile.column().name())).matches();
    }

    /**
     * Whether a column is left out for its cells alone, and not for its heading. The user may not expect that, and is
     * warned.
     */
    static boolean isLeftOutForItsCells(Profile profile, Role role, boolean first) {
        boolean leadingNames = first && role == Role.NAME && !profile.column().isNumeric();
        return (role == Role.NAME || role == Role.IGNORED)
                && !leadingNames
                && Stream.of(NAME, MAYBE_NAME, ID, MAYBE_ID, PERSON, GROUP)
                        .noneMatch(heading -> matches(heading, profile));
    }

    static LabelLikelihood look(Profile profile) {
        if (matches(LABEL, profile)) {
            return LabelLikelihood.RATING;
        }
        if (matches(NO_LABEL, profile)) {
            return LabelLikelihood.REMARK;
        }
        // "1st" and "2nd" are places, although each row has its own; "2019 Ford Focus" is a name.
        boolean ownText = role(profile, false) == Role.NAME
                && !profile.column().isNumeric()
                && (profile.values().ordered() == 0
                        || profile.values().names().stream().anyMatch(name -> name.contains(" ")));
        boolean names = ownText || Stream.of(NAME, ID, PERSON).anyMatch(heading -> matches(heading, profile));
        return names ? LabelLikelihood.NAME : LabelLikelihood.OTHER;
    }

    /** Ranges for numbers that are too many, or too seldom repeated, to learn an order of each. */
    static List<Double> cuts(Profile profile, int ranges) {
        if (!profile.column().isNumeric() || profile.isDeclared()) {
            return List.of();
        }
        Profile.Census seen = profile.census();
        boolean many = seen.values() > FEW_NUMBERS || seen.values() > NEARLY_ALL * seen.cells();
        return many && seen.values() > ranges ? profile.evenCuts(ranges) : List.of();
    }
}
