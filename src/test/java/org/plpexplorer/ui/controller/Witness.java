package org.plpexplorer.ui.controller;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.plpexplorer.analysis.Fingerprint;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.Party;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.History;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Products;
import org.plpexplorer.project.Project;
import org.plpexplorer.ui.state.Workspace;

/**
 * The model against which one window is checked. It sees each project that the window shows, each file that it writes
 * and each answer of its user, and keeps its own account of what Undo must give and of what may be given up.
 */
final class Witness {
    private static final Contents NOTHING = Contents.of(Project.EMPTY);

    private final Deque<Contents> past = new ArrayDeque<>();
    private final Deque<Contents> future = new ArrayDeque<>();
    private final Set<Integer> everUsed = new HashSet<>();
    private final Map<Integer, Set<String>> examplesOnceIn = new HashMap<>();
    private final Map<Path, Contents> mayReplace = new HashMap<>();
    private final Set<Contents> shownSinceOpening = new HashSet<>(Set.of(NOTHING));

    private Project project = Project.EMPTY;
    private Contents now = NOTHING;
    private History checked = History.startingAt(project);

    /** What can be had again: it was read from a file or written to one. */
    private Contents kept = NOTHING;

    private Optional<Path> keptIn = Optional.empty();
    private Contents givenUp = NOTHING;

    Contents now() {
        return now;
    }

    boolean isNew(Project shown) {
        return shown != project;
    }

    /** A step that can be undone. */
    void stepped(Project changed, Move move, boolean sameStep) {
        for (Item item : changed.items()) {
            if (project.find(Item.class, item.id()).isEmpty()) {
                assertThat(everUsed).as("The id of a new item").doesNotContain(item.id());
                checkLearnedHere(item, move);
            }
        }
        project.items().forEach(item -> checkSurvives(item, changed, move));
        if (!sameStep) {
            past.push(now);
        }
        future.clear();
        show(changed);
    }

    /** Looking at something else changes at most whose turn it is, and leaves Undo and Redo as they were. */
    void turned(Project shown) {
        Project turnedBack = shown;
        for (DatasetItem before : project.all(DatasetItem.class)) {
            DatasetItem after = shown.find(DatasetItem.class, before.id()).orElseThrow();
            Party party =
                    after.dataset().party().turnTo(before.dataset().party().turn());
            turnedBack = turnedBack.with(
                    after == before ? after : after.with(after.dataset().withParty(party)));
        }
        Contents.of(turnedBack).mustEqual(now, "Turning to another person changed more than the turn.");
        show(shown);
    }

    private void checkLearnedHere(Item item, Move move) {
        if (move.name().startsWith("learn") && item instanceof ModelItem model && model.provenance() != null) {
            assertThat(examplesOnceIn.get(model.datasetId()))
                    .as("The examples of the dataset that a learned model joins")
                    .contains(model.provenance().dataHash());
        }
    }

    private static void checkSurvives(Item item, Project changed, Move move) {
        Optional<? extends Item> after = changed.find(item.getClass(), item.id());
        boolean byAnswers = move.loss() == Move.Loss.JUDGMENT && item instanceof ModelItem;
        assertThat(after.isPresent() || move.loss() == Move.Loss.ITEM || byAnswers)
                .as("%s outlasts \"%s\"", item.name(), move.name())
                .isTrue();
        if (item instanceof DatasetItem before && after.orElse(null) instanceof DatasetItem data) {
            if (move.loss() == Move.Loss.CELLS) {
                TableMoves.checkKept(before.dataset(), data.dataset());
            } else {
                assertThat(data.dataset().outcomes().size())
                        .isEqualTo(before.dataset().outcomes().size());
                assertThat(data.dataset().given().strictCount())
                        .isEqualTo(before.dataset().given().strictCount());
            }
            checkParty(before.dataset().party(), data.dataset().party(), move);
            if (!move.name().equals("compose products")) {
                assertThat(cellsOf(data.products()))
                        .as("The products after \"%s\"", move.name())
                        .isEqualTo(cellsOf(before.products()));
            }
        }
    }

    /** Without their headings, which may be renamed. */
    private static List<Set<String>> cellsOf(Products products) {
        return products.cells().stream()
                .map(product -> Set.copyOf(product.values()))
                .toList();
    }

    private static void checkParty(Party before, Party after, Move move) {
        if (move.loss() == Move.Loss.PERSON) {
            assertThat(before.members())
                    .containsAll(after.members())
                    .hasSizeLessThanOrEqualTo(after.members().size() + 1);
            return;
        }
        for (int member = 0; member < before.members().size(); member++) {
            checkJudgments(
                    before.members().get(member).answers(),
                    after.members().get(member).answers(),
                    move);
        }
    }

    /** A new answer takes the place of all earlier ones on the same two outcomes. */
    private static void checkJudgments(List<Judgment> before, List<Judgment> after, Move move) {
        long replaced = after.isEmpty()
                ? 0
                : before.stream()
                        .filter(old -> pair(old).equals(pair(after.get(after.size() - 1))))
                        .count();
        assertThat((long) after.size())
                .as("The judgments after \"%s\"", move.name())
                .isGreaterThanOrEqualTo(
                        before.size() - Math.max(0, replaced - 1) - (move.loss() == Move.Loss.JUDGMENT ? 1 : 0));
    }

    private static Set<Outcome> pair(Judgment judgment) {
        return Set.copyOf(List.of(judgment.first(), judgment.second()));
    }

    void travelled(Project reached, boolean back) {
        Deque<Contents> from = back ? past : future;
        assertThat(from).as("Steps to undo or redo").isNotEmpty();
        (back ? future : past).push(now);
        show(reached);
        now.mustEqual(from.pop(), "Undo or Redo gave another project than there was.");
    }

    /** A sample in a new window, which is nothing to undo or to save. */
    void startedWithSample() {
        assertThat(past.getLast()).isEqualTo(NOTHING);
        past.clear();
        givenUp = now;
    }

    /** The window closes or takes another project. */
    void left() {
        assertThat(now.equals(kept) || now.equals(givenUp) || (now.equals(NOTHING) && keptIn.isEmpty()))
                .as("What the window lets go of is saved, or the user gave it up")
                .isTrue();
    }

    void opened(Project read, Optional<Path> file) {
        left();
        past.clear();
        future.clear();
        examplesOnceIn.clear();
        shownSinceOpening.clear();
        show(read);
        kept = now;
        keptIn = file;
    }

    /** The project is back after a crash, with all that was known of its file. */
    void recoveredFrom(Witness crashed) {
        now.mustEqual(crashed.now, "The recovered project is not the one that was open.");
        kept = crashed.kept;
        keptIn = crashed.keptIn;
    }

    void gaveUp() {
        givenUp = now;
    }

    /** In a file picker, the project's own file is not meant to lose what others have put there. */
    void picked(Path file, Contents there) {
        if (!keptIn.equals(Optional.of(file))) {
            agreedToReplace(file, there);
        }
    }

    void agreedToReplace(Path file, Contents there) {
        mayReplace.put(file, there);
    }

    /** The window has written a file, over the given contents unless they are null. */
    void wrote(Path file, Contents before, Contents after) {
        boolean own = keptIn.equals(Optional.of(file)) && kept.equals(before);
        assertThat(before == null || own || before.equals(mayReplace.get(file)))
                .as("What %s held had been in this window, or the user agreed to replace it", file)
                .isTrue();
        assertThat(shownSinceOpening.contains(after))
                .as("%s holds a project that was shown", file)
                .isTrue();
        mayReplace.clear();
        kept = after;
        keptIn = Optional.of(file);
    }

    /** What must hold between any two steps. */
    void check(Workspace workspace, boolean idle) {
        History history = workspace.history();
        assertThat(history.past() == null)
                .as("Whether there is nothing to undo")
                .isEqualTo(past.isEmpty());
        assertThat(history.future() == null)
                .as("Whether there is nothing to redo")
                .isEqualTo(future.isEmpty());
        if (!past.isEmpty() && history != checked) {
            checked = history;
            Contents.of(history.undone().project()).mustEqual(past.element(), "Undo would not give the step before.");
        }
        if (idle && !workspace.unsaved() && workspace.file().isPresent()) {
            now.mustEqual(kept, "The window calls a project saved that is not.");
            assertThat(workspace.file()).isEqualTo(keptIn);
        }
    }

    private void show(Project shown) {
        // Every page begins by reading the table as the model does.
        shown.all(ModelItem.class)
                .forEach(model -> shown.find(DatasetItem.class, model.datasetId())
                        .orElseThrow()
                        .dataset()
                        .readAs(model.model().domain()));
        for (DatasetItem data : shown.all(DatasetItem.class)) {
            examplesOnceIn
                    .computeIfAbsent(data.id(), any -> new HashSet<>())
                    .add(Fingerprint.of(data.dataset().examples()));
        }
        shown.items().forEach(item -> everUsed.add(item.id()));
        project = shown;
        now = Contents.of(shown);
        shownSinceOpening.add(now);
    }
}
