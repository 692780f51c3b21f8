package org.plpexplorer.ui.controller;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Order;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.History;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.ui.state.Jobs;
import org.plpexplorer.ui.state.TreeDisplay;
import org.plpexplorer.ui.state.Workspace;

/** Someone at one window, which has all its controllers and no view. */
final class User {
    private static final List<String> WORDS =
            List.of("Make", "Ford", "Seats", "4", "é \"<\\>", "a, b", "new", "Price", "");
    private static final Move STARTING = Move.of("start", 0, user -> {});

    private final Office office;
    private final Witness witness = new Witness();
    private final ManualScheduler scheduler = new ManualScheduler(this::onBehalf);
    private final Services services;
    private final Controllers controllers;
    private final TreeDisplay display;
    private final Path recoveryFolder;

    /** The move that brought about what is running now, however long ago it was made. */
    private Move cause = STARTING;

    private Project checked = Project.EMPTY;
    private boolean closed;
    private boolean amending;

    User(Office office, Path recoveryFolder) {
        this.office = office;
        this.recoveryFolder = recoveryFolder;
        services = Services.of(scheduler, new RandomAnswers(this, office, witness));
        display = new TreeDisplay(workspace()::refuse);
        controllers = Controllers.of(services, display, office.settings(), recoveryFolder);
        workspace().subscribe(this::observe);
        workspace().onOpening(() -> {
            witness.opened(workspace().project(), workspace().file());
            workspace().file().filter(file -> cause != STARTING).ifPresent(file -> office.checkOpened(this, file));
        });
    }

    private void observe() {
        History history = workspace().history();
        if (Set.of("choose", "turn to a person").contains(cause.name())) {
            witness.turned(history.project());
        } else if (history.past() == null && history.future() == null) {
            if (cause.name().equals("open a sample")) {
                witness.startedWithSample();
            }
        } else if (witness.isNew(history.project())) {
            if (cause.name().equals("undo") || cause.name().equals("redo")) {
                witness.travelled(history.project(), cause.name().equals("undo"));
            } else {
                witness.stepped(history.project(), cause, amending);
            }
        }
    }

    private Runnable onBehalf(Runnable task) {
        Move move = cause;
        return () -> {
            if (!closed) {
                as(move, task);
                office.audit(this);
            }
        };
    }

    private void as(Move move, Runnable action) {
        Move outer = cause;
        cause = move;
        try {
            action.run();
        } finally {
            cause = outer;
        }
    }

    /** Returns whether the window offers the move now. */
    boolean make(Move move) {
        try {
            as(move, () -> move.act().accept(this));
            return true;
        } catch (Move.NotOffered notNow) {
            return false;
        }
    }

    void check() {
        witness.check(workspace(), scheduler.isIdle());
        if (checked != workspace().project()) {
            checked = workspace().project();
            office.reopened(checked)
                    .mustEqual(witness.now(), "The project does not come back from its file as it was.");
        }
    }

    /** Quits, unless the user thinks better of it, and starts a new window. */
    void quit() {
        controllers.project().quit(() -> {
            witness.left();
            closed = true;
            office.replace(this, new User(office, office.newFolder()));
        });
        // The window is gone in a moment, so that its user does nothing more.
        scheduler.runAll(random());
    }

    /** The program dies a while after the last change, and is started again. */
    void crash() {
        office.disk().free();
        // Any change to the workspace, even of the focus, makes up for a copy that the disk had no room for.
        scheduler.runAll(random());
        workspace().openMember(workspace().focus().member());
        scheduler.runAll(random());
        need(workspace().unsaved() && !closed);
        closed = true;
        User next = new User(office, recoveryFolder);
        office.replace(this, next);
        next.controllers.project().offerRecovery(() -> {});
        next.scheduler.runAll(random());
        next.witness.recoveredFrom(witness);
    }

    /** Makes changes of which only the first is a step of its own, as in a drag. */
    void inOneStep(List<Runnable> changes) {
        Project before = workspace().project();
        try {
            for (Runnable change : changes) {
                amending = workspace().project() != before;
                change.run();
            }
        } finally {
            amending = false;
        }
    }

    /** What a form does with a refusal: it shows it, and stays open. */
    static void inForm(Runnable action) {
        try {
            action.run();
        } catch (BadInputException shown) {
            assertThat(shown.getMessage()).isNotBlank();
        }
    }

    Office office() {
        return office;
    }

    Witness witness() {
        return witness;
    }

    ManualScheduler scheduler() {
        return scheduler;
    }

    Controllers does() {
        return controllers;
    }

    Workspace workspace() {
        return services.workspace();
    }

    Jobs jobs() {
        return services.jobs();
    }

    RandomGenerator random() {
        return office.random();
    }

    boolean oneIn(int times) {
        return random().nextInt(times) == 0;
    }

    void need(boolean offered) {
        if (!offered) {
            throw new Move.NotOffered();
        }
    }

    <T> T need(Optional<T> inFocus) {
        return inFocus.orElseThrow(Move.NotOffered::new);
    }

    int below(int count) {
        need(count > 0);
        return random().nextInt(count);
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** Near the numbers of one column or another. */
    double number() {
        return oneIn(3) ? below(12) / 2.0 : 250 * (20 + below(60));
    }

    TreeDisplay display() {
        return display;
    }

    String word() {
        return pick(WORDS);
    }

    DatasetItem data() {
        return need(workspace().focus().data());
    }

    ModelItem model() {
        return need(workspace().focus().model());
    }

    Order order(int size) {
        Order order = Order.natural(size);
        return order.moved(below(size), below(size));
    }
}
