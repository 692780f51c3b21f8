package org.plpexplorer.learn.compact;

/** What each part of a tree must gain to be worth reading, in the units of {@link Contests#lead}. */
record Prices(long link) {
    /** Where a link must put right a share of the pairs. */
    static Prices of(double share) {
        return new Prices((long) (2 * share * Contests.TOTAL));
    }

    /** Of each group after a link's second. */
    long cut() {
        return link / 4;
    }

    /** Of going against an attribute's trend, as a peak does. */
    long contrary() {
        return 3 * link;
    }

    long exception() {
        return link / 3;
    }

    long of(Link priced) {
        return link
                + cut() * (priced.cuts() - 1)
                + (priced.contrary ? contrary() : 0)
                + (priced.among == null ? 0 : exception());
    }

    long of(Lineup lineup) {
        return lineup.links.stream().mapToLong(this::of).sum();
    }
}
