package org.plpexplorer.task;

/**
 * The time that one learner's searches share, and a count of their work. A unit of work is about one row or pair read
 * once. Unlike the clock, the count is the same in every run.
 */
public final class Budget {
    private static final int WORK_BETWEEN_LOOKS = 50_000;

    private final Progress progress;
    private final double seconds;
    private final long start = System.nanoTime();
    private long work;
    private long nextLook;
    private boolean over;

    public Budget(double seconds, Progress progress) {
        this.seconds = seconds;
        this.progress = progress;
    }

    /** Counts work that was done, and now and then looks at the clock and at what the user wants. */
    public void spend(long units) {
        work += units;
        if (work >= nextLook) {
            nextLook = work + WORK_BETWEEN_LOOKS;
            progress.check();
            double used = (System.nanoTime() - start) / 1e9;
            over |= used >= seconds || progress.hurried();
            progress.report(over ? 1 : used / seconds, "Searching for the best tree");
        }
    }

    public long work() {
        return work;
    }

    /** Whether the time is up or the user wants the best tree so far. */
    public boolean isOver() {
        return over;
    }
}
