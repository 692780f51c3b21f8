package org.plpexplorer.learn.compact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.table.Ranges;

/** Moves the cuts that a lineup uses to where the examples put them. A rule's limit can lie anywhere within a slot. */
final class Sharpening {
    private Sharpening() {}

    /** The criteria with those cuts moved that are clearly better elsewhere. */
    static List<Criterion> of(Lineup lineup, Judge judge, Domain domain) {
        List<Criterion> criteria = new ArrayList<>(judge.criteria());
        for (int place = 0; place < lineup.size(); place++) {
            Link link = lineup.links.get(place);
            Quantity quantity =
                    domain.get(criteria.get(link.criterion).attribute()).numbers();
            boolean free = !link.isScale()
                    && criteria.get(link.criterion).numbers().length > 0
                    && quantity.binding() == Quantity.Binding.NONE;
            for (int cut = 0;
                    free
                            && cut < criteria.get(link.criterion).encoded().cuts().length
                            && !judge.budget().isOver();
                    cut++) {
                criteria.set(link.criterion, moved(criteria.get(link.criterion), cut, lineup, place, judge, quantity));
            }
        }
        return criteria;
    }

    private static Criterion moved(
            Criterion criterion, int cut, Lineup lineup, int place, Judge judge, Quantity quantity) {
        Link link = lineup.links.get(place);
        int below = criterion.slotOfMember(cut);
        int above = criterion.slotOfMember(cut + 1);
        if (link.groupOfSlot[below] == link.groupOfSlot[above]) {
            return criterion;
        }
        // Each row has a key for being below the cut and one for being above it, which differ only if it is near.
        long[] low = lineup.keys.clone();
        long[] high = lineup.keys.clone();
        double[] near = new double[low.length];
        int count = 0;
        int shift = lineup.bitsFrom(place + 1);
        for (int row = 0; row < low.length; row++) {
            int slot = criterion.slots()[row];
            if ((slot == below || slot == above) && link.groupOfRow[row] >= 0) {
                low[row] += (long) (link.groupOfSlot[below] - link.groupOfRow[row]) << shift;
                high[row] += (long) (link.groupOfSlot[above] - link.groupOfRow[row]) << shift;
                near[count++] = criterion.numbers()[row];
            }
        }
        double[] sorted = Arrays.stream(near, 0, count).sorted().distinct().toArray();
        long[] leads = leads(low, high, criterion.numbers(), sorted, judge);
        int best = 1;
        for (int under = 2; under < sorted.length; under++) {
            best = leads[under] > leads[best] ? under : best;
        }
        int now = Ranges.countBelow(sorted, criterion.encoded().cuts()[cut]);
        if (sorted.length < 2 || leads[best] <= leads[now]) {
            return criterion;
        }
        int last = best;
        while (last + 1 < sorted.length && leads[last + 1] == leads[best]) {
            last++;
        }
        double middle = sorted[best - 1] / 2 + sorted[last] / 2;
        return criterion.withCut(
                cut,
                Ranges.roundest(
                        sorted[best - 1],
                        sorted[last],
                        middle,
                        quantity.spelling().notation()));
    }

    /** By how many of the near numbers are under the cut, the lead less that with none under it. */
    private static long[] leads(long[] low, long[] high, double[] numbers, double[] sorted, Judge judge) {
        Contests pairs = judge.pairs();
        long[] leads = new long[sorted.length + 1];
        for (int i = 0; i < pairs.size(); i++) {
            int a = pairs.better()[i];
            int b = pairs.worse()[i];
            if (low[a] != high[a] || low[b] != high[b]) {
                int turnA = low[a] == high[a] ? 0 : Ranges.countBelow(sorted, numbers[a]) + 1;
                int turnB = low[b] == high[b] ? 0 : Ranges.countBelow(sorted, numbers[b]) + 1;
                int between = Long.signum(turnA < turnB ? high[b] - low[a] : low[b] - high[a]);
                leads[Math.min(turnA, turnB)] += (long) pairs.weights()[i] * (between - pairs.verdict(i, high));
                leads[Math.max(turnA, turnB)] += (long) pairs.weights()[i] * (pairs.verdict(i, low) - between);
            }
        }
        judge.budget().spend(pairs.size());
        for (int under = 1; under < leads.length; under++) {
            leads[under] += leads[under - 1];
        }
        return leads;
    }
}
