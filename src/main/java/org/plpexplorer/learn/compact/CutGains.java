package org.plpexplorer.learn.compact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What every single cut would gain, for every criterion, direction and place in a lineup. A cut changes a pair if it comes
 * before the link that decides it, and lies between its two slots. So each link keeps difference arrays over the pairs
 * that it decides, and when the lineup changes only the pairs whose verdict or link changes are counted again.
 */
final class CutGains {
    /** A cut after a slot. */
    record Cut(int place, int criterion, int slot, boolean contrary, Link.@Nullable Among among, long gain) {}

    private static final int WIDTH = Criterion.MOST_SLOTS + 1;

    /** The number under which the sums of undecided pairs are kept. Links have the numbers below it. */
    private static final int UNDECIDED = 63;

    /** What holds for more of the rows than this is no exception. */
    private static final double EXCEPTIONAL_SHARE = 0.7;

    private final List<Criterion> criteria;
    private final Contests pairs;
    private final int count;
    private final byte[] slotsByRow;
    private final int[][] sums = new int[UNDECIDED + 1][];

    /** By pair, twice the number of the link that decides it, plus 1 if it decides wrongly. */
    private final byte[] states;

    private final @Nullable Link[] owners = new Link[UNDECIDED];
    private final long contraryCost;

    CutGains(List<Criterion> criteria, Contests pairs, long contraryCost) {
        this.criteria = criteria;
        this.pairs = pairs;
        this.contraryCost = contraryCost;
        count = criteria.size();
        slotsByRow = new byte[pairs.rows() * count];
        for (int f = 0; f < count; f++) {
            byte[] slots = criteria.get(f).slots();
            for (int row = 0; row < slots.length; row++) {
                slotsByRow[row * count + f] = slots[row];
            }
        }
        Arrays.setAll(sums, id -> new int[count * 2 * WIDTH]);
        states = new byte[pairs.size()];
        Arrays.fill(states, (byte) (2 * UNDECIDED));
        for (int i = 0; i < states.length; i++) {
            count(sums[UNDECIDED], i, 0, 1);
        }
    }

    /** For each criterion its best cut, from a place on. */
    List<Cut> best(Lineup lineup, int firstPlace) {
        int[] ids = follow(lineup);
        @Nullable Cut[] best = new Cut[count];
        int[] total = new int[count * 2 * WIDTH];
        for (int place = lineup.size(); place >= firstPlace; place--) {
            int[] decided = sums[ids[place]];
            for (int at = 0; at < total.length; at++) {
                total[at] += decided[at];
            }
            if (place <= lineup.lastPlace()) {
                scan(total, place, null, best);
            }
        }
        return ranked(best);
    }

    /** For each group of each link, the best cut that would come straight after it and hold for that group only. */
    List<Cut> exceptions(Lineup lineup) {
        List<Cut> found = new ArrayList<>();
        int[] reaching = new int[pairs.size()];
        Arrays.setAll(reaching, i -> i);
        int left = reaching.length;
        for (int place = 0; place < lineup.lastPlace(); place++) {
            Link link = lineup.links.get(place);
            int[] rows = new int[link.groups + 1];
            for (short group : link.groupOfRow) {
                rows[group + 1]++;
            }
            double most = EXCEPTIONAL_SHARE * pairs.rows();
            int[][] totals = new int[link.groups][count * 2 * WIDTH];
            int kept = 0;
            for (int n = 0; n < left; n++) {
                int i = reaching[n];
                int group = link.groupOfRow[pairs.better()[i]];
                if (group == link.groupOfRow[pairs.worse()[i]]) {
                    reaching[kept++] = i;
                    if (group >= 0 && rows[group + 1] < most) {
                        count(totals[group], i, pairs.verdict(i, lineup.keys), 1);
                    }
                }
            }
            left = kept;
            for (int group = 0; group < link.groups; group++) {
                @Nullable Cut[] best = new Cut[count];
                scan(totals[group], place + 1, new Link.Among(link, group), best);
                ranked(best).stream().limit(1).forEach(found::add);
            }
        }
        return ranked(found.toArray(Cut[]::new));
    }

    private static List<Cut> ranked(@Nullable Cut[] cuts) {
        List<Cut> ranked = new ArrayList<>();
        for (Cut cut : cuts) {
            if (cut != null) {
                ranked.add(cut);
            }
        }
        ranked.sort((a, b) -> Long.compare(b.gain, a.gain));
        return ranked;
    }

    private void scan(int[] total, int place, Link.@Nullable Among among, @Nullable Cut[] best) {
        for (int f = 0; f < count; f++) {
            int size = criteria.get(f).size();
            for (int way = 0; way < (criteria.get(f).isPinned() ? 1 : 2); way++) {
                int from = (2 * f + way) * WIDTH;
                int gain = 0;
                int most = 0;
                int mostAt = -1;
                for (int slot = 0; slot < size; slot++) {
                    gain += total[from + slot];
                    if (gain > most) {
                        most = gain;
                        mostAt = slot;
                    }
                }
                long net = most - way * contraryCost;
                Cut rival = best[f];
                if (mostAt >= 0 && (rival == null || net > rival.gain)) {
                    best[f] = new Cut(place, f, mostAt, way == 1, among, net);
                }
            }
        }
    }

    /** Brings the sums up to date, and gives for each place the number under which its sums are kept. */
    private int[] follow(Lineup lineup) {
        int[] ids = new int[lineup.size() + 1];
        boolean[] taken = new boolean[UNDECIDED];
        List<Link> known = Arrays.asList(owners);
        for (int place = 0; place < lineup.size(); place++) {
            ids[place] = known.indexOf(lineup.links.get(place));
            if (ids[place] >= 0) {
                taken[ids[place]] = true;
            }
        }
        for (int place = 0, free = 0; place < lineup.size(); place++) {
            if (ids[place] < 0) {
                while (taken[free]) {
                    free++;
                }
                taken[free] = true;
                ids[place] = free;
                owners[free] = lineup.links.get(place);
            }
        }
        ids[lineup.size()] = UNDECIDED;
        int[] idByZeros = Arrays.stream(lineup.placeByZeros())
                .map(place -> 2 * ids[place])
                .toArray();
        long[] keys = lineup.keys;
        int[] better = pairs.better();
        int[] worse = pairs.worse();
        for (int i = 0; i < states.length; i++) {
            long first = keys[better[i]];
            long second = keys[worse[i]];
            int state = idByZeros[Long.numberOfLeadingZeros(first ^ second)] + (int) ((second - first) >>> 63);
            if (state != states[i]) {
                count(sums[states[i] >> 1], i, verdict(states[i]), -1);
                count(sums[state >> 1], i, verdict(state), 1);
                states[i] = (byte) state;
            }
        }
        return ids;
    }

    private static int verdict(int state) {
        return state == 2 * UNDECIDED ? 0 : 1 - 2 * (state & 1);
    }

    private void count(int[] total, int pair, int verdict, int times) {
        int weight = times * pairs.weights()[pair];
        if (verdict <= 0) {
            add(total, pairs.better()[pair], pairs.worse()[pair], weight * (1 - verdict));
        }
        if (verdict >= 0) {
            add(total, pairs.worse()[pair], pairs.better()[pair], -weight * (1 + verdict));
        }
    }

    /** Credits every cut that would put one row before another. */
    private void add(int[] total, int first, int second, int gain) {
        for (int f = 0, a = first * count, b = second * count; f < count; f++) {
            int from = slotsByRow[a + f];
            int to = slotsByRow[b + f];
            // All ones if the first row has the later slot. A branch here would be mispredicted half the time.
            int contrary = (to - from) >> 31;
            int base = 2 * f * WIDTH + (contrary & WIDTH);
            int signed = (gain ^ contrary) - contrary;
            total[base + from] += signed;
            total[base + to] -= signed;
        }
    }
}
