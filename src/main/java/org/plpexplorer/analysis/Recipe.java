package org.plpexplorer.analysis;

import org.plpexplorer.learn.Settings;

/** What to learn and how to test it. With the same examples it gives the same model. */
public record Recipe(Settings settings, Protocol protocol, long seed) {
    public static final Recipe DEFAULT = new Recipe(Settings.DEFAULT, Protocol.CV, Settings.DEFAULT_SEED);
}
