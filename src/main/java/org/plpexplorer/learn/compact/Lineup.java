package org.plpexplorer.learn.compact;

import java.util.ArrayList;
import java.util.List;

/**
 * Links in order of importance. Each row's groups are packed into one key, the first link highest, so comparing two
 * rows is comparing two numbers, and the highest bit in which they differ tells which link decides.
 */
final class Lineup {
    private static final int MOST_BITS = 62;

    final List<Link> links;
    final long[] keys;

    Lineup(int rows) {
        this(List.of(), new long[rows]);
    }

    private Lineup(List<Link> links, long[] keys) {
        this.links = links;
        this.keys = keys;
    }

    int size() {
        return links.size();
    }

    boolean endsInSort() {
        return !links.isEmpty() && links.get(size() - 1).isSort();
    }

    /** The last place at which a link can go. */
    int lastPlace() {
        return endsInSort() ? size() - 1 : size();
    }

    /** The bits of a key that the links from a place on take up. */
    int bitsFrom(int place) {
        int bits = 0;
        for (int i = place; i < size(); i++) {
            bits += links.get(i).bits();
        }
        return bits;
    }

    boolean hasExceptions(Link link) {
        return links.stream().anyMatch(other -> other.among != null && other.among.link() == link);
    }

    /** With one more link, unless the keys have no room for it. */
    Lineup with(int place, Link link) {
        if (bitsFrom(0) + link.bits() > MOST_BITS) {
            return this;
        }
        int below = bitsFrom(place);
        int bits = link.bits();
        long mask = (1L << below) - 1;
        long[] next = new long[keys.length];
        for (int row = 0; row < next.length; row++) {
            next[row] = ((keys[row] & ~mask) << bits)
                    | ((long) Math.max(0, link.groupOfRow[row]) << below)
                    | (keys[row] & mask);
        }
        List<Link> longer = new ArrayList<>(links);
        longer.add(place, link);
        return new Lineup(longer, next);
    }

    Lineup without(int place) {
        int bits = links.get(place).bits();
        long mask = (1L << bitsFrom(place + 1)) - 1;
        long[] next = new long[keys.length];
        for (int row = 0; row < next.length; row++) {
            next[row] = ((keys[row] >>> bits) & ~mask) | (keys[row] & mask);
        }
        List<Link> shorter = new ArrayList<>(links);
        shorter.remove(place);
        return new Lineup(shorter, next);
    }

    /** By the number of leading zeros in the difference of two keys, the place that decides; the size for none. */
    int[] placeByZeros() {
        int[] places = new int[Long.SIZE + 1];
        int zeros = Long.SIZE - bitsFrom(0);
        for (int place = 0; place < size(); place++) {
            for (int bit = 0; bit < links.get(place).bits(); bit++) {
                places[zeros++] = place;
            }
        }
        places[Long.SIZE] = size();
        return places;
    }

    /** Without a link and its exceptions. */
    Lineup dropping(Link link) {
        Lineup rest = this;
        for (Link other : links) {
            if (other.among != null && other.among.link() == link) {
                rest = rest.dropping(other);
            }
        }
        return rest.without(rest.links.indexOf(link));
    }

    /** The same groups of slots, after some cuts between the slots have moved. */
    Lineup over(List<Criterion> criteria) {
        Lineup moved = new Lineup(keys.length);
        for (Link link : links) {
            Link.Among among = link.among == null
                    ? null
                    : new Link.Among(moved.links.get(links.indexOf(link.among.link())), link.among.group());
            moved = moved.with(
                    moved.size(),
                    link.isScale()
                            ? link
                            : Link.grouping(
                                    link.criterion,
                                    criteria.get(link.criterion),
                                    link.groupOfSlot,
                                    link.contrary,
                                    among));
        }
        return moved;
    }

    int cuts() {
        return links.stream().mapToInt(Link::cuts).sum();
    }
}
