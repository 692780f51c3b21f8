package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Verdict;

/**
 * What was said, as numbered answers, with the sets of them that a node on each attribute would decide or pass on.
 * "Neither would do" gives two rejections, each of one outcome, which only a limit or a set of wanted values explains.
 */
final class Answers {
    /** The log-probability of an answer that goes against the person's own tree. */
    static final double SLIP = Math.log(0.025);

    /** That of naming one particular attribute for no good reason. */
    static final double NAMING = Math.log(0.25);

    /** A correction counts as so many answers. */
    private static final int CORRECTION = 4;

    private static final int NO_REASON = -1;

    private final Domain domain;
    private final List<Answer> list = new ArrayList<>();
    private final BitSet strict = new BitSet();
    private final BitSet rejections = new BitSet();
    private final BitSet named = new BitSet();
    private final BitSet[] differing;
    private final List<Map<Integer, BitSet>> sharing = new ArrayList<>();

    /** Of an equivalence the winner is either outcome, and of a rejection both are the same. */
    record Answer(Outcome winner, Outcome loser, int reason) {

        /** Whether the answer leaves it open that an attribute decided. */
        boolean admits(int attribute) {
            return reason == NO_REASON || reason == attribute;
        }
    }

    Answers(Domain domain, List<Judgment> judgments) {
        this.domain = domain;
        judgments.forEach(said -> Collections.nCopies(weightOf(said), said).forEach(this::add));
        differing = new BitSet[domain.size()];
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            differing[attribute] = new BitSet();
            Map<Integer, BitSet> byValue = new TreeMap<>();
            for (int answer = 0; answer < list.size(); answer++) {
                int value = get(answer).winner().get(attribute);
                BitSet set = value == get(answer).loser().get(attribute)
                        ? byValue.computeIfAbsent(value, any -> new BitSet())
                        : differing[attribute];
                set.set(answer);
            }
            sharing.add(byValue);
        }
    }

    static int weightOf(Judgment said) {
        return said.kind() == Judgment.Kind.CORRECTED ? CORRECTION : 1;
    }

    private void add(Judgment said) {
        int reason = domain.find(said.reason());
        if (said.kind() == Judgment.Kind.NEITHER) {
            for (Outcome outcome : List.of(said.first(), said.second())) {
                rejections.set(list.size());
                list.add(new Answer(outcome, outcome, reason));
            }
        } else if (said.compares()) {
            boolean prefers = said.verdict() != Verdict.EQUIVALENT;
            Prompt pair = Prompt.betterFirst(said);
            strict.set(list.size(), prefers);
            named.set(list.size(), prefers && reason != NO_REASON);
            list.add(new Answer(pair.first(), pair.second(), reason));
        }
    }

    Domain domain() {
        return domain;
    }

    int size() {
        return list.size();
    }

    Answer get(int answer) {
        return list.get(answer);
    }

    Stream<Outcome> outcomes() {
        return list.stream().flatMap(answer -> Stream.of(answer.winner(), answer.loser()));
    }

    BitSet all() {
        BitSet all = new BitSet();
        all.set(0, list.size());
        return all;
    }

    boolean isStrict(int answer) {
        return strict.get(answer);
    }

    boolean isRejection(int answer) {
        return rejections.get(answer);
    }

    /** The log-probability of an answer that a node decides in another way, or by another attribute. */
    double ifWrong(int answer) {
        return named.get(answer) ? SLIP + NAMING : SLIP;
    }

    /** The log-probability of an answer, if nothing is known of the tree. */
    double ifUnknown(int answer) {
        return !strict.get(answer) && !rejections.get(answer)
                ? Math.log(0.3)
                : named.get(answer) ? Math.log(0.5) + NAMING : Math.log(0.5);
    }

    /** The log-probability of some answers that reach a leaf, which explains only the equivalences. */
    double atLeaf(BitSet among) {
        return among.stream()
                .filter(answer -> strict.get(answer) || rejections.get(answer))
                .mapToDouble(this::ifWrong)
                .sum();
    }

    /** Whether some of the answers call for a node: they are not all equivalences. */
    boolean needNode(BitSet among) {
        return among.intersects(strict) || among.intersects(rejections);
    }

    /** Those whose two outcomes have different values of an attribute. */
    BitSet decided(BitSet among, int attribute) {
        return both(among, differing[attribute]);
    }

    /** Those of the {@link #decided} that an order of the attribute's values can get right. */
    BitSet explicable(BitSet decided, int attribute) {
        BitSet fitting = both(decided, strict);
        for (int answer = fitting.nextSetBit(0); answer >= 0; answer = fitting.nextSetBit(answer + 1)) {
            Answer said = get(answer);
            fitting.set(
                    answer,
                    said.admits(attribute)
                            && Math.min(
                                            said.winner().get(attribute),
                                            said.loser().get(attribute))
                                    >= 0);
        }
        return fitting;
    }

    /** Those whose two outcomes both have a certain value. */
    BitSet sharing(BitSet among, int attribute, int value) {
        BitSet with = sharing.get(attribute).get(value);
        return with == null ? new BitSet() : both(among, with);
    }

    static BitSet with(BitSet set, int member) {
        BitSet more = (BitSet) set.clone();
        more.set(member);
        return more;
    }

    static BitSet both(BitSet set, BitSet other) {
        BitSet common = (BitSet) set.clone();
        common.and(other);
        return common;
    }

    static BitSet without(BitSet set, BitSet other) {
        BitSet rest = (BitSet) set.clone();
        rest.andNot(other);
        return rest;
    }
}
