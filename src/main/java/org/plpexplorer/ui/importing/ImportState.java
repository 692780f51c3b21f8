package org.plpexplorer.ui.importing;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.app.DefaultLabel;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.Conflicts;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.Imported;
import org.plpexplorer.io.read.Preferences;
import org.plpexplorer.io.read.study.StudyHints;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Doubts;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Values;
import org.plpexplorer.task.Progress;
import org.plpexplorer.ui.kit.Latest;

/**
 * What the import preview knows, apart from its controls. A change goes through three stages, each in the background:
 * the new plan, the dataset that it gives, and that dataset's conflicts. Use it on the JavaFX thread.
 */
final class ImportState {
    /**
     * A draft with what the controls need of it at once.
     *
     * @param labels the values of its label column, if it has one
     * @param rival a column that looks more like a rating than the guessed label, or {@link Source#NO_COLUMN}
     */
    record Plan(Draft draft, Optional<Values> labels, List<String> labelNames, int rival, StudyLook look) {
        static Plan of(Draft draft, StudyLook look) {
            int label = draft.columnOf(Role.LABEL);
            return new Plan(
                    draft,
                    label == Source.NO_COLUMN
                            ? Optional.empty()
                            : Optional.of(draft.profiles().get(label).values()),
                    draft.labels(),
                    DefaultLabel.of(draft.withoutLabel())
                            .filter(guess -> guess.column() == label)
                            .map(DefaultLabel::rival)
                            .orElse(Source.NO_COLUMN),
                    look);
        }

        /** Whether it is unclear if the table holds choices, and the user has given it no other preferences. */
        boolean asks() {
            return !look.question().isEmpty() && labels.isEmpty() && draft.preferences() == null && !draft.isStudy();
        }
    }

    /** Reads the table in a dialect. */
    interface TableReader {
        Draft read(Dialect dialect, Progress progress);
    }

    final ObjectProperty<@Nullable Plan> plan = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable Imported> imported = new SimpleObjectProperty<>();
    final ObjectProperty<List<Conflicts.Finding>> findings = new SimpleObjectProperty<>(List.of());

    /** Why the file cannot be read or the plan carried out, or the empty string. */
    final StringProperty problem = new SimpleStringProperty("");

    /** The column that is being looked at. */
    final IntegerProperty column = new SimpleIntegerProperty();

    private final Latest planning = new Latest();
    private final Latest building = new Latest();
    private final Latest checking = new Latest();
    private final List<BiFunction<Draft, Progress, Draft>> pending = new ArrayList<>();
    private Dialect dialect = Dialect.GUESS;
    private @Nullable TableReader reader;
    private @Nullable Input preferences;
    private boolean rereading;

    final BooleanBinding busy = planning.busyProperty().or(building.busyProperty());

    /** What stands between the user and the dataset, or the empty string. */
    final StringBinding whyNot = Bindings.createStringBinding(this::obstacle, plan, imported, problem, busy);

    private String obstacle() {
        Plan now = plan.get();
        if (imported.get() == null && !problem.get().isEmpty()) {
            return "Solve the problem shown above first.";
        }
        if (now == null || busy.get()) {
            return busy.get() ? "Reading…" : "Choose a table first.";
        }
        if (now.asks()) {
            return "Say how the choices are written first.";
        }
        if (now.labels().isPresent() && !now.draft().order().isKnown()) {
            return "Say which labels are better first.";
        }
        return "";
    }

    /** Starts with a table, and the file of its preferences if that is already known. */
    void open(TableReader table, @Nullable Input preferenceFile) {
        reader = table;
        preferences = preferenceFile;
        plan.set(null);
        reread(given -> Dialect.GUESS);
    }

    /**
     * Starts with the plan of a dataset that is open. There is no file to read again, so of its format only the
     * notations can be changed.
     */
    void resume(Draft draft, int firstColumn) {
        reader = (wanted, progress) -> Draft.of(Doubts.settle(draft.sheet(), wanted));
        Plan settled = Plan.of(draft, StudyLook.none(draft));
        show(settled);
        if (firstColumn >= 0) {
            column.set(firstColumn);
        }
    }

    /** Reads the table again. The roles and the order of the labels stay if the headings do. */
    void reread(UnaryOperator<Dialect> change) {
        TableReader table = requireNonNull(reader);
        Dialect wanted = change.apply(dialect);
        Plan before = plan.get();
        Input preferenceFile = preferences;
        dialect = wanted;
        pending.clear();
        imported.set(null);
        rereading = true;
        replan(
                progress -> {
                    Draft written = table.read(wanted, progress);
                    StudyLook last =
                            before != null && isHeadedAlike(before.look().written(), written) ? before.look() : null;
                    StudyLook look = preferenceFile != null || (last != null && last.study() == null)
                            ? StudyLook.none(written)
                            : StudyLook.at(written, last == null ? StudyHints.NONE : last.hints(), progress);
                    Draft read = look.draft();
                    if (before != null && isHeadedAlike(before.draft(), read)) {
                        return Plan.of(read.withRolesOf(before.draft()), look);
                    }
                    if (preferenceFile != null) {
                        return Plan.of(joined(read, preferenceFile, progress), look);
                    }
                    return Plan.of(look.study() == null ? labelled(read) : read, look);
                },
                refusal -> {
                    plan.set(null);
                    refuse(refusal);
                });
    }

    private static boolean isHeadedAlike(Draft one, Draft other) {
        return one.sheet().headings().equals(other.sheet().headings());
    }

    /** Reads the table as a choice study, of which the user may have said something. */
    void useStudy(UnaryOperator<StudyHints> change) {
        startAgain((last, progress) -> {
            Draft written = last.written().withPreferences(null).withoutLabel();
            StudyLook look = StudyLook.at(written, change.apply(last.hints()), progress);
            look = look.study() == null
                    ? StudyLook.at(written, look.hints().shaped(StudyHints.Layout.ALTERNATIVES), progress)
                    : look;
            return Plan.of(look.draft(), look);
        });
    }

    /** Reads what looked like a choice study as a table of ratings. */
    void useRatings() {
        startAgain((last, progress) -> {
            Draft written = last.written().withoutLabel();
            return Plan.of(
                    labelled(last.study() == null ? written : written.within(last.study())), StudyLook.none(written));
        });
    }

    private void startAgain(BiFunction<StudyLook, Progress, Plan> work) {
        Plan before = plan.get();
        if (before != null) {
            pending.clear();
            imported.set(null);
            rereading = true;
            replan(progress -> work.apply(before.look(), progress), this::refuse);
        }
    }

    void edit(UnaryOperator<Draft> change) {
        edit((draft, progress) -> change.apply(draft));
    }

    /** Takes the preferences from a file instead of a label column. */
    void usePreferences(Path file) {
        edit((draft, progress) -> joined(draft, Input.of(file), progress));
    }

    /** Takes the preferences from a label column, or with {@link Source#NO_COLUMN} leaves them to the user. */
    void useLabel(int label) {
        edit(draft -> label == Source.NO_COLUMN
                ? draft.withPreferences(null).withoutLabel()
                : draft.withPreferences(null).withRole(label, Role.LABEL));
    }

    private static Draft labelled(Draft draft) {
        boolean settled =
                draft.preferences() != null || draft.isStudy() || draft.columnOf(Role.LABEL) != Source.NO_COLUMN;
        return settled ? draft : DefaultLabel.applied(draft);
    }

    private static Draft joined(Draft draft, Input file, Progress progress) {
        Draft unlabelled = draft.withoutLabel();
        return unlabelled.withPreferences(Preferences.read(file, unlabelled, progress));
    }

    /** A newer change cancels the work on older ones, so all that have not yet arrived are applied together. */
    private void edit(BiFunction<Draft, Progress, Draft> change) {
        Plan before = plan.get();
        if (before == null || rereading) {
            return;
        }
        pending.add(change);
        List<BiFunction<Draft, Progress, Draft>> changes = List.copyOf(pending);
        replan(
                progress -> {
                    Draft draft = before.draft();
                    for (var step : changes) {
                        draft = step.apply(draft, progress);
                    }
                    return Plan.of(draft, before.look());
                },
                // The plan is as it was, so it can still be used.
                refusal -> building.run(
                        progress -> build(before, progress),
                        result -> {
                            show(result);
                            problem.set(String.valueOf(refusal.getMessage()));
                        },
                        also -> refuse(refusal)));
    }

    private void replan(Function<Progress, Plan> work, Consumer<BadInputException> refused) {
        building.cancel();
        checking.cancel();
        planning.run(work, this::show, refusal -> {
            pending.clear();
            rereading = false;
            refused.accept(refusal);
        });
    }

    private void show(Plan next) {
        Draft draft = next.draft();
        Plan before = plan.get();
        pending.clear();
        rereading = false;
        if (before == null || before.draft().sheet().width() != draft.sheet().width()) {
            plan.set(null);
            column.set(firstToLookAt(draft));
        }
        building.run(progress -> build(next, progress), this::show, this::refuse);
        plan.set(next);
    }

    /** A column of many numbers if there is one, because it has the most choices. */
    private static int firstToLookAt(Draft draft) {
        return Arrays.stream(draft.columnsOf(Role.ATTRIBUTE))
                .filter(at -> !draft.codings().get(at).cuts().isEmpty())
                .findFirst()
                .orElse(Math.max(0, draft.columnOf(Role.ATTRIBUTE)));
    }

    private static Imported build(Plan plan, Progress progress) {

        return plan.draft().inAnyOrder().build(progress);
    }

    private void show(Imported result) {
        problem.set("");
        imported.set(result);
        Plan now = plan.get();
        if (now != null
                && (now.asks()
                        || (now.labels().isPresent() && !now.draft().order().isKnown()))) {
            findings.set(List.of());
        } else {
            checking.run(progress -> Conflicts.in(result.dataset(), progress).found(), findings::set);
        }
    }

    void refuse(BadInputException refusal) {
        imported.set(null);
        findings.set(List.of());
        problem.set(String.valueOf(refusal.getMessage()));
    }

    /** Calls a listener with the plan, now and after each change, while there is one. */
    void onPlan(Consumer<Plan> listener) {
        plan.subscribe(now -> {
            if (now != null) {
                listener.accept(now);
            }
        });
    }

    /** Calls a listener with the draft when that, or the column being looked at, changes. */
    void onColumn(ObjIntConsumer<Draft> listener) {
        Runnable call = () -> {
            Plan now = plan.get();
            if (now != null) {
                listener.accept(now.draft(), column.get());
            }
        };
        onPlan(now -> call.run());
        column.addListener((property, before, now) -> call.run());
    }

    boolean hasTable() {
        return reader != null;
    }

    void close() {
        planning.cancel();
        building.cancel();
        checking.cancel();
    }
}
