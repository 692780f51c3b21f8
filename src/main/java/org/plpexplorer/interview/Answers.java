package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Verdict;

/** Judgments as numbered answers, with the sets of them that a node on each attribute would decide or pass on. */
final class Answers {
    private final Domain domain;
    private final List<Judgment> judgments;
    private final BitSet equivalent = new BitSet();
    private final BitSet[] differing;
    private final List<Map<Integer, BitSet>> sharing = new ArrayList<>();

    Answers(Domain domain, List<Judgment> judgments) {
        this.domain = domain;
        this.judgments = judgments;
        this.differing = new BitSet[domain.size()];
        for (int answer = 0; answer < judgments.size(); answer++) {
            equivalent.set(answer, judgments.get(answer).verdict() == Verdict.EQUIVALENT);
        }
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            differing[attribute] = new BitSet();
            Map<Integer, BitSet> byValue = new TreeMap<>();
            for (int answer = 0; answer < judgments.size(); answer++) {
                int value = winner(answer).get(attribute);
                BitSet set = value == loser(answer).get(attribute)
                        ? byValue.computeIfAbsent(value, any -> new BitSet())
                        : differing[attribute];
                set.set(answer);
            }
            sharing.add(byValue);
        }
    }

    Domain domain() {
        return domain;
    }

    Judgment get(int answer) {
        return judgments.get(answer);
    }

    BitSet all() {
        BitSet all = new BitSet();
        all.set(0, judgments.size());
        return all;
    }

    /** The better outcome of an answer; of an equivalence, the first. */
    Outcome winner(int answer) {
        return get(answer).verdict() == Verdict.WORSE
                ? get(answer).second()
                : get(answer).first();
    }

    Outcome loser(int answer) {
        return get(answer).verdict() == Verdict.WORSE
                ? get(answer).first()
                : get(answer).second();
    }

    BitSet strict(BitSet among) {
        return without(among, equivalent);
    }

    /** Those whose two outcomes differ in an attribute. */
    BitSet decided(BitSet among, int attribute) {
        return both(among, differing[attribute]);
    }

    /** Those whose two outcomes agree in an attribute. */
    BitSet undecided(BitSet among, int attribute) {
        return without(among, differing[attribute]);
    }

    /** Those whose two outcomes both have a certain value. */
    BitSet sharing(BitSet among, int attribute, int value) {
        BitSet with = sharing.get(attribute).get(value);
        return with == null ? new BitSet() : both(among, with);
    }

    /** The undecided ones, in groups by the value that they share. No group is empty. */
    List<BitSet> groups(BitSet among, int attribute) {
        return sharing.get(attribute).values().stream()
                .filter(among::intersects)
                .map(with -> both(among, with))
                .toList();
    }

    static BitSet with(BitSet set, int member) {
        BitSet more = (BitSet) set.clone();
        more.set(member);
        return more;
    }

    private static BitSet both(BitSet set, BitSet other) {
        BitSet common = (BitSet) set.clone();
        common.and(other);
        return common;
    }

    private static BitSet without(BitSet set, BitSet other) {
        BitSet rest = (BitSet) set.clone();
        rest.andNot(other);
        return rest;
    }
}
