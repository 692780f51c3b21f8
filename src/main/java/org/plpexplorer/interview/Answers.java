package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Discretisation;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Verdict;

/** Judgments as numbered answers, with the sets of them that a node on each attribute would decide or pass on. */
final class Answers {
    private final Domain domain;
    private final List<Judgment> judgments;
    private final List<Outcome> coded;
    private final BitSet equivalent = new BitSet();
    private final BitSet[] differing;
    private final List<Map<Integer, BitSet>> sharing = new ArrayList<>();

    Answers(Discretisation coding, List<Judgment> judgments) {
        this.domain = coding.coded();
        Outcomes both = coding.apply(Outcomes.of(
                coding.domain(),
                judgments.stream()
                        .flatMap(said -> said.verdict() == Verdict.WORSE
                                ? Stream.of(said.second(), said.first())
                                : Stream.of(said.first(), said.second()))
                        .toList()));
        this.coded = IntStream.range(0, both.size()).mapToObj(both::get).toList();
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
        return coded.get(2 * answer);
    }

    Outcome loser(int answer) {
        return coded.get(2 * answer + 1);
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
