package org.plpexplorer.task;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** What long work knows of whoever waits for it. Any thread may call it. */
public interface Progress {
    /** Nobody watches and nobody cancels. */
    Progress NONE = (fraction, doing) -> {};

    /** Says how far the work is, from 0 to 1, and what it is doing in a few words. */
    void report(double fraction, String doing);

    /** Whether the result is no longer wanted. */
    default boolean cancelled() {
        return false;
    }

    /** Whether the user wants the best result so far, now. Work that has no such result ignores it. */
    default boolean hurried() {
        return false;
    }

    /** Ends cancelled work with a {@link CancellationException}. */
    default void check() {
        if (cancelled()) {
            throw new CancellationException();
        }
    }

    /** Reports, and ends the work if it is cancelled. */
    default void advance(double fraction, String doing) {
        check();
        report(fraction, doing);
    }

    /** The progress of a step that takes the given stretch of the whole. */
    default Progress part(double from, double to) {
        return reportingTo((fraction, doing) -> report(from + fraction * (to - from), doing));
    }

    /** The progress of a step that can be stopped but does not report, such as one of many in parallel. */
    default Progress silent() {
        return reportingTo(NONE);
    }

    /** This progress, which is also hurried once so many seconds have passed from now. */
    default Progress within(double seconds) {
        long start = System.nanoTime();
        return relayed(this, () -> (System.nanoTime() - start) / 1e9 > seconds);
    }

    /** A progress that is stopped with this one and reports elsewhere. */
    default Progress reportingTo(Progress listener) {
        return relayed(listener, () -> false);
    }

    private Progress relayed(Progress listener, BooleanSupplier late) {
        Progress whole = this;
        return new Progress() {
            @Override
            public void report(double fraction, String doing) {
                listener.report(fraction, doing);
            }

            @Override
            public boolean cancelled() {
                return whole.cancelled();
            }

            @Override
            public boolean hurried() {
                return whole.hurried() || late.getAsBoolean();
            }
        };
    }
}
