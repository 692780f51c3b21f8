package org.plpexplorer.ui.controller;

import java.util.function.Consumer;

/**
 * One thing that a user can do.
 *
 * @param weight how often it is chosen, against the others
 * @param loss what it is meant to take out of the project
 */
record Move(String name, int weight, Loss loss, Consumer<User> act) {
    enum Loss {
        NOTHING,
        JUDGMENT,
        /** The rows or the examples of a table, but nothing that was said of them. */
        CELLS,
        PERSON,
        ITEM
    }

    /** Thrown where the window would not offer the move. */
    static final class NotOffered extends RuntimeException {
        private static final long serialVersionUID = 1;

        NotOffered() {
            super(null, null, false, false);
        }
    }

    static Move of(String name, int weight, Consumer<User> act) {
        return new Move(name, weight, Loss.NOTHING, act);
    }

    Move removing(Loss intended) {
        return new Move(name, weight, intended, act);
    }
}
