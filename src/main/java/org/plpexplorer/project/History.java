package org.plpexplorer.project;

import org.jspecify.annotations.Nullable;

/**
 * A project with all that can be undone and redone.
 *
 * @param past the step that led to this project, if any
 * @param future the step that was undone last, if any
 */
public record History(
        Project project, @Nullable Step past, @Nullable Step future) {
    /** A named change, the project on its far side, and the step beyond that. */
    public record Step(
            String name, Project project, @Nullable Step next) {}

    public static History startingAt(Project project) {
        return new History(project, null, null);
    }

    public History after(String name, Project changed) {
        return new History(changed, new Step(name, project, past), null);
    }

    public History undone() {
        return past == null ? this : new History(past.project(), past.next(), new Step(past.name(), project, future));
    }

    public History redone() {
        return future == null
                ? this
                : new History(future.project(), new Step(future.name(), project, past), future.next());
    }
}
