package org.plpexplorer.interview;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Pins;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.task.Progress;

/**
 * Finds the answers that no tree fits together.
 *
 * <p>If some tree fits a set of answers, one fits each subset. So any node that decides none of them wrongly is as good
 * a start as any other, and growing a tree greedily settles the matter in polynomial time. Where that gets stuck,
 * answers are left out one by one for as long as the rest still conflict. A pinned depth limit is not considered.
 */
final class Consistency {
    private static final int MOST_FOUND = 3;

    private final Answers answers;
    private final Pins pins;

    Consistency(Answers answers, Pins pins) {
        this.answers = answers;
        this.pins = pins.withMaxDepth(Pins.ANY_DEPTH);
    }

    /** A few contradictions that share no answer; none only if one tree fits all answers. */
    List<Contradiction> contradictions(Progress progress) {
        List<Contradiction> found = new ArrayList<>();
        BitSet left = answers.all();
        for (BitSet conflict = stuck(left); !conflict.isEmpty() && found.size() < MOST_FOUND; conflict = stuck(left)) {
            for (int answer = conflict.nextSetBit(0); answer >= 0; answer = conflict.nextSetBit(answer + 1)) {
                progress.check();
                BitSet others = (BitSet) conflict.clone();
                others.clear(answer);
                BitSet smaller = stuck(others);
                conflict = smaller.isEmpty() ? conflict : smaller;
            }
            found.add(named(conflict));
            left.andNot(conflict);
        }
        return found;
    }

    private Contradiction named(BitSet conflict) {
        List<Judgment> cycle = cycle(conflict);
        if (!cycle.isEmpty()) {
            return new Contradiction(Contradiction.Kind.CYCLE, cycle);
        }
        boolean fitsUnpinned =
                new Consistency(answers, Pins.NONE).stuck(conflict).isEmpty();
        return new Contradiction(
                fitsUnpinned ? Contradiction.Kind.PINS : Contradiction.Kind.NO_TREE,
                conflict.stream().mapToObj(answers::get).toList());
    }

    /** The answers from better to worse, if they form one cycle. */
    private List<Judgment> cycle(BitSet conflict) {
        List<Judgment> walk = new ArrayList<>();
        BitSet left = (BitSet) conflict.clone();
        Outcome start = answers.winner(answers.strict(conflict).nextSetBit(0));
        Outcome at = start;
        while (!left.isEmpty()) {
            Outcome from = at;
            OptionalInt next = left.stream()
                    .filter(answer -> answers.winner(answer).equals(from)
                            || (answers.get(answer).verdict() == Verdict.EQUIVALENT
                                    && answers.loser(answer).equals(from)))
                    .findFirst();
            if (next.isEmpty()) {
                return List.of();
            }
            int answer = next.getAsInt();
            at = answers.winner(answer).equals(from) ? answers.loser(answer) : answers.winner(answer);
            walk.add(answers.get(answer));
            left.clear(answer);
        }
        return at.equals(start) ? walk : List.of();
    }

    /** Some of the answers that no tree fits; empty if one fits all. */
    private BitSet stuck(BitSet among) {
        return stuck(among, new BitSet());
    }

    private BitSet stuck(BitSet among, BitSet used) {
        if (answers.strict(among).isEmpty()) {
            return new BitSet();
        }
        for (int attribute : pins.candidates(answers.domain(), used)) {
            List<BitSet> groups = answers.groups(among, attribute);
            boolean helps = attribute == pins.root() || !groups.equals(List.of(among));
            if (helps && canDecide(answers.decided(among, attribute), attribute)) {
                for (BitSet group : groups) {
                    BitSet conflict = stuck(group, Answers.with(used, attribute));
                    if (!conflict.isEmpty()) {
                        return conflict;
                    }
                }
                return new BitSet();
            }
        }
        return among;
    }

    /** Whether one order of an attribute's values gets all these answers right. */
    private boolean canDecide(BitSet decided, int attribute) {
        if (!answers.strict(decided).equals(decided)) {
            return false;
        }
        IntUnaryOperator better = answer -> answers.winner(answer).get(attribute);
        IntUnaryOperator worse = answer -> answers.loser(answer).get(attribute);
        Order pinned = pins.orders().get(attribute);
        if (pinned != null) {
            return decided.stream()
                    .allMatch(answer -> pinned.prefers(better.applyAsInt(answer), worse.applyAsInt(answer)));
        }
        // Peels off the answers whose better value is never beaten. Only a cycle survives that.
        int[] left = decided.stream().toArray();
        int before;
        do {
            before = left.length;
            BitSet beaten = new BitSet();
            Arrays.stream(left).map(worse).forEach(beaten::set);
            left = Arrays.stream(left)
                    .filter(answer -> beaten.get(better.applyAsInt(answer)))
                    .toArray();
        } while (left.length < before);
        return left.length == 0;
    }
}
