package org.plpexplorer.model.edit;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cuts;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Scale;

/**
 * Changes within one local preference: moving its members, tying them, and cutting a number.
 *
 * <p>Blanks and unknown values ({@link Groups#REST}) stay in the last group, whichever that becomes, until they are
 * moved themselves. So a blank never becomes the best as a side effect.
 *
 * @param shared whether other rows or tables order the same groups. Then no group is last in all of them, so blanks and
 *     unknown values come after all groups.
 */
public record GroupEdits(Domain domain, LocalPreference preference, boolean shared) {
    private static final int NONE = Condition.ANY;

    /** What a change would make of a preference whose question no other order shares. */
    public static LocalPreference preview(
            Domain domain, LocalPreference preference, Function<GroupEdits, Regrouping> change) {
        return change.apply(new GroupEdits(domain, preference, false)).preference();
    }

    private Groups question() {
        if (preference.question() instanceof Groups groups) {
            return groups;
        }
        throw new BadInputException("This node goes by the number itself, so it has no values to move or tie.");
    }

    /** A member's place from 0, or the number of groups if it comes after them all. */
    public int rankOf(int member) {
        return preference.order().rankOf(question().groupOfMember(member));
    }

    /** Whether a member shares its group with another value or band. */
    public boolean isTied(int member) {
        int group = question().groupOfMember(member);
        return Arrays.stream(question().membersOf(domain, group)).anyMatch(other -> other != member);
    }

    /** Puts a member in the group at a place in the order. */
    public Regrouping tie(int member, int rank) {
        return moving(member, rank);
    }

    /** Gives a member a group of its own in a gap between the groups: 0 is before the best. */
    public Regrouping place(int member, int gap) {
        return moving(member, gap - 0.5);
    }

    /** One step for the keyboard: a tied member leaves its group, and any other passes the next one. */
    public Regrouping step(int member, boolean up) {
        int gap = rankOf(member) + (up ? 0 : 1) + (isTied(member) ? 0 : up ? -1 : 1);
        if (gap < 0 || gap > preference.order().size()) {
            throw new BadInputException("This value is already the " + (up ? "best." : "worst."));
        }
        return place(member, gap);
    }

    /** Ties a member with the group before or after its own. */
    public Regrouping join(int member, boolean up) {
        int rank = rankOf(member) + (up ? -1 : 1);
        if (rank < 0 || rank >= preference.order().size()) {
            throw new BadInputException("There is nothing " + (up ? "better" : "worse") + " to tie it with.");
        }
        return moving(member, rank);
    }

    /** Ties everything that is worse than a member. */
    public Regrouping tieAfter(int member) {
        int next = rankOf(member) + 1;
        if (next >= preference.order().size()) {
            throw new BadInputException("Nothing is worse than this value.");
        }
        return changed(question().cuts(), other -> other, other -> Math.min(rankOf(other), next), NONE);
    }

    /** The worst first. */
    public Regrouping reversed() {
        if (preference.question() instanceof Scale scale) {
            return Regrouping.renaming(new Scale(scale.attribute(), !scale.lowerFirst(), scale.step()));
        }
        int last = preference.order().size() - 1;
        return changed(
                question().cuts(),
                member -> member,
                member -> rankOf(member) > last
                                || (question().bands() > 0 && !question().isBand(member))
                        ? last + 1 + rankOf(member)
                        : last - rankOf(member),
                NONE);
    }

    /**
     * Changes the cuts. With as many as before, each band keeps its rank. Otherwise a new band takes the rank of the
     * old band in which it starts, and the parts of a divided band are ordered in the direction of the other bands.
     */
    public Regrouping withCuts(double... cuts) {
        Groups old = question();
        if (cuts.length == 0 || old.bands() == 0) {
            throw new BadInputException("A node with limits needs at least one.");
        }
        int bands = cuts.length + 1;
        IntUnaryOperator origin = member -> member == Groups.REST || bands == old.bands()
                ? member
                : member >= bands
                        ? member - bands + old.bands()
                        : member == 0 ? 0 : old.memberOf(Attribute.UNSEEN, cuts[member - 1]);
        double slope = (rankOf(0) <= rankOf(old.bands() - 1) ? 0.5 : -0.5) / bands;
        return changed(
                cuts,
                origin,
                member -> {
                    int first = member;
                    while (first > 0 && first < bands && origin.applyAsInt(first - 1) == origin.applyAsInt(member)) {
                        first--;
                    }
                    return rankOf(origin.applyAsInt(member)) + slope * (member - first);
                },
                NONE);
    }

    /**
     * As {@link #withCuts}, from the {@linkplain Cuts#limit limits} that a user types. A limit stays inclusive or
     * exclusive as it was. For an "about" rule, a single limit is taken as its new middle.
     */
    public Regrouping withLimits(List<Double> limits) {
        double[] old = question().cuts();
        if (limits.size() == 1 && NumberRule.of(preference).equals(Optional.of(NumberRule.ABOUT))) {
            return withLimits(around(limits.get(0)));
        }
        List<Double> sorted = limits.stream().sorted().toList();
        return withCuts(IntStream.range(0, sorted.size())
                .mapToDouble(i -> {
                    double limit = sorted.get(i);
                    boolean included = sorted.size() == old.length
                            ? Cuts.isInclusive(old[i])
                            : Arrays.stream(old).anyMatch(cut -> cut == Cuts.justAbove(limit));
                    return included ? Cuts.justAbove(limit) : limit;
                })
                .toArray());
    }

    /** Two limits about as far apart as the present ones, with a number in the middle. */
    private List<Double> around(double middle) {
        BigDecimal low = BigDecimal.valueOf(question().limits().get(0)).stripTrailingZeros();
        BigDecimal high = BigDecimal.valueOf(question().limits().get(1)).stripTrailingZeros();
        BigDecimal half = high.subtract(low)
                .divide(BigDecimal.valueOf(2), Math.max(0, Math.max(low.scale(), high.scale())), RoundingMode.UP);
        return Stream.of(half.negate(), half)
                .map(offset -> BigDecimal.valueOf(middle).add(offset).doubleValue())
                .toList();
    }

    private Regrouping moving(int moved, double rank) {
        return changed(question().cuts(), member -> member, member -> member == moved ? rank : rankOf(member), moved);
    }

    /**
     * Builds the question and order in which each member has the rank that is wanted.
     *
     * @param origin for each new member, the old one
     * @param wanted for each new member its rank, which may lie between two old ones
     * @param moved the member that the user moved, or {@link #NONE}. It brings its old subtree along only if it ends up
     *     alone in its group.
     */
    private Regrouping changed(double[] cuts, IntUnaryOperator origin, IntToDoubleFunction wanted, int moved) {
        Groups old = question();
        int values = domain.get(old.attribute()).size();
        int members = (cuts.length == 0 ? 0 : cuts.length + 1) + values;
        int after = preference.order().size();
        IntToDoubleFunction rank = member ->
                rankOf(origin.applyAsInt(member)) == after && member != moved && wanted.applyAsDouble(member) >= after
                        ? Double.NaN
                        : wanted.applyAsDouble(member);
        double last = IntStream.range(0, members)
                .mapToDouble(rank)
                .filter(place -> !Double.isNaN(place))
                .max()
                .orElse(Double.NaN);
        boolean inLast = moved != Groups.REST
                && rankOf(Groups.REST) == after - 1
                && old.membersOf(domain, old.groupOfMember(Groups.REST)).length > 0;
        boolean firstTie = moved != Groups.REST
                && rankOf(Groups.REST) == after
                && old.isPlain(domain)
                && !Groups.of(0, cuts, values, rank).on(old.attribute()).isPlain(domain);
        double rest = inLast || firstTie ? (shared ? Double.NaN : last) : rank.applyAsDouble(Groups.REST);
        LocalPreference made = LocalPreference.ranking(
                old.attribute(), cuts, values, member -> member == Groups.REST ? rest : rank.applyAsDouble(member));
        Groups question = (Groups) made.question();
        int[] sources = new int[question.size()];
        // A new group inherits the subtree of its first member that did not move, so those members are written last.
        IntStream.concat(
                        IntStream.of(Groups.REST, moved),
                        IntStream.range(0, members).map(i -> members - 1 - i).filter(member -> member != moved))
                .filter(member -> member != NONE && question.groupOfMember(member) != Attribute.UNSEEN)
                .forEach(member -> sources[question.groupOfMember(member)] =
                        preference.order().valueAt(Math.min(after - 1, rankOf(origin.applyAsInt(member)))));
        return new Regrouping(question, sources, made.order());
    }
}
