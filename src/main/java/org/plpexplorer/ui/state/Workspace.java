package org.plpexplorer.ui.state;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Party;
import org.plpexplorer.figure.Result;
import org.plpexplorer.io.FileVersion;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.History;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.ResultItem;
import org.plpexplorer.table.Table;

/** The open project and the user's place in it. Only the JavaFX thread may use it. */
public final class Workspace {
    private static final int MOST_RECENT = 8;

    private final ObjectProperty<State> state =
            new SimpleObjectProperty<>(State.opened(Project.EMPTY, Project.EMPTY, Optional.empty(), 0));
    private final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.DATA);
    private final ObjectProperty<Optional<Matchup>> matchup = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Notice> notice = new SimpleObjectProperty<>(new Notice("", false));

    private final List<Runnable> afterOpening = new ArrayList<>();

    /** By the id of a dataset, as they were when they were compared. */
    private final Map<Integer, List<Matchup>> compared = new HashMap<>();

    private int highestId;

    /** Something to tell the user in passing. Each is a new object, so that the same words can be said twice. */
    public static final class Notice {
        private final String text;
        private final boolean refusal;

        Notice(String text, boolean refusal) {
            this.text = text;
            this.refusal = refusal;
        }

        public String text() {
            return text;
        }

        public boolean refusal() {
            return refusal;
        }
    }

    /**
     * All in one value, so that no listener sees a new project with an old focus. It is not a record, because comparing
     * projects is slow.
     */
    private static final class State {
        final History history;
        final Project saved;
        final Optional<FileVersion> version;
        final Focus focus;

        State(History history, Project saved, Optional<FileVersion> version, Focus focus) {
            this.history = history;
            this.saved = saved;
            this.version = version;
            this.focus = focus;
        }

        static State opened(Project project, Project saved, Optional<FileVersion> version, int id) {
            return new State(History.startingAt(project), saved, version, Focus.on(project, id, Focus.NO_MEMBER, null));
        }
    }

    public Workspace() {
        subscribe(() -> highestId = Math.max(highestId, project().highestId()));
        matchup.subscribe((before, now) -> now.ifPresent(this::remember));
    }

    private void remember(Matchup pair) {
        List<Matchup> pairs = Stream.concat(Stream.of(pair), remembered())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        compared.put(dataIdOf(focus()), pairs);
    }

    private Stream<Matchup> remembered() {
        return compared.getOrDefault(dataIdOf(focus()), List.of()).stream();
    }

    /** The pairs of the dataset in focus that were compared last, as they are now, the newest first. */
    public List<Matchup> recentMatchups() {
        return remembered()
                .flatMap(pair -> focus().modelData().flatMap(pair::in).stream())
                .distinct()
                .toList();
    }

    /** A value that follows the workspace. */
    public <T> ObservableValue<T> watch(Function<Workspace, T> reading) {
        return state.map(now -> reading.apply(this));
    }

    /** The reason while a condition is not met, and otherwise the empty string. */
    public ObservableValue<String> needing(Predicate<Workspace> condition, String reason) {
        return watch(now -> condition.test(now) ? "" : reason);
    }

    /** Runs an action now and after every change. */
    public void subscribe(Runnable action) {
        state.subscribe(now -> action.run());
    }

    /** Runs an action whenever another project is opened. Its items may have the numbers of the last one's. */
    public void onOpening(Runnable action) {
        afterOpening.add(action);
    }

    public Project project() {
        return history().project();
    }

    public History history() {
        return state.get().history;
    }

    public Focus focus() {
        return state.get().focus;
    }

    /** Where the project was last opened from or saved to. */
    public Optional<Path> file() {
        return version().map(FileVersion::file);
    }

    /** That file as this window last saw it. */
    public Optional<FileVersion> version() {
        return state.get().version;
    }

    /** An id that no item has had in this window, so that work which is under way cannot take a new item for its own. */
    public int freeId() {
        return highestId + 1;
    }

    public boolean unsaved() {
        return project() != state.get().saved && !(project().items().isEmpty() && file().isEmpty());
    }

    public ObjectProperty<Page> pageProperty() {
        return page;
    }

    public ObjectProperty<Optional<Matchup>> matchupProperty() {
        return matchup;
    }

    public ObservableValue<Notice> notices() {
        return notice;
    }

    /** Says what happened, without interrupting. */
    public void say(String text) {
        notice.set(new Notice(text, false));
    }

    /** Says why something was not done, without interrupting. */
    public void refuse(String why) {
        notice.set(new Notice(why, true));
    }

    /** Makes one step that can be undone. The name reads after "Undo". */
    public void commit(String name, Project changed) {
        go(history().after(name, changed), chosenId(), focus().member());
    }

    /** Makes one step that adds or replaces an item. */
    public void commit(String name, Item item) {
        commit(name, project().with(item));
    }

    /** Takes the last step further, as while something is dragged. One Undo takes back the whole. */
    public void amend(String name, Item item) {
        go(history().undone().after(name, project().with(item)), chosenId(), focus().member());
    }

    /** Adds the item that a function makes from a free id, and shows it. */
    public void add(String name, IntFunction<Item> withId) {
        Item made = withId.apply(freeId());
        Item item = made.named(project().freeName(made.name()));
        go(history().after(name, project().with(item)), item.id(), Focus.NO_MEMBER);
        page.set(Page.of(item));
    }

    /** Adds a result, and leaves the user where they are. */
    public void keep(String name, Result result) {
        commit("Run " + name, new ResultItem(freeId(), project().freeName(name), result));
        say("\"" + name + "\" is now in the project.");
    }

    /** Runs steps that add a sample. In an empty project they are nothing to undo, nor to ask about on closing. */
    public void addSample(Runnable steps) {
        boolean fresh =
                project().items().isEmpty() && file().isEmpty() && history().past() == null;
        steps.run();
        if (fresh) {
            state.set(new State(History.startingAt(project()), project(), version(), focus()));
        }
    }

    public void undo() {
        travel(history().undone());
    }

    public void redo() {
        travel(history().redone());
    }

    /** Shows the item that a step changes, so that nothing is undone out of sight. */
    private void travel(History to) {
        List<Item> changed =
                to.project().items().stream().filter(item -> !holds(item)).toList();
        int visible = dataIdOf(focus());
        if (changed.isEmpty() || changed.stream().anyMatch(item -> item.id() == chosenId() || item.id() == visible)) {
            go(to, chosenId(), Focus.NO_MEMBER);
        } else {
            go(to, changed.get(0).id(), Focus.NO_MEMBER);
            turnToPageOf(changed.get(0));
        }
    }

    /** Whether this very version of an item is in the project. */
    public boolean holds(Item item) {
        return project().items().stream().anyMatch(own -> own == item);
    }

    /** Chooses a dataset, and makes another person's answers, pins and must-haves count. */
    public void turnTo(DatasetItem data, int member) {
        Party party = data.dataset().party();
        DatasetItem turned =
                member == party.turn() ? data : data.with(data.dataset().withParty(party.turnTo(member)));
        go(withTurnOf(turned), data.id(), Focus.NO_MEMBER);
    }

    /** Choosing a person's model makes it their turn. */
    public void choose(int id) {
        Optional<DatasetItem> data = project().find(ModelItem.class, id).map(project()::datasetFor);
        go(data.map(this::withTurnOf).orElse(history()), id, Focus.NO_MEMBER);
    }

    /** Whose turn it is gets saved, but changing it is only looking: it is no step to undo, and Redo stays possible. */
    private History withTurnOf(DatasetItem data) {
        return holds(data)
                ? history()
                : new History(project().with(data), history().past(), history().future());
    }

    /** Chooses an item, and goes to its page unless the present one shows it too. */
    public void show(Item item) {
        choose(item.id());
        turnToPageOf(item);
    }

    private void turnToPageOf(Item item) {
        if (!page.get().shows(item)) {
            page.set(Page.of(item));
        }
    }

    /** Chooses what the page is about, so that this is what is highlighted, renamed and deleted. */
    public void chooseSubject() {
        focus().subjectOf(page.get(), project())
                .filter(subject -> subject.id() != chosenId())
                .ifPresent(subject -> go(history(), subject.id(), focus().member()));
    }

    /** Opens one tree of the forest in focus, or with {@link Focus#NO_MEMBER} goes back to the forest. */
    public void openMember(int member) {
        go(history(), chosenId(), member);
    }

    /** Shows two outcomes of the dataset in focus on the Compare page. */
    public void compare(NamedOutcome first, NamedOutcome second) {
        matchup.set(focus().modelData().map(dataset -> Matchup.of(dataset, first, second)));
        page.set(Page.COMPARE);
    }

    /** Starts afresh with a project. It is unsaved unless it is the one given as saved. */
    public void open(Project project, Project saved, Optional<FileVersion> version, Bookmark place) {
        matchup.set(Optional.empty());
        compared.clear();
        state.set(State.opened(project, saved, version, place.itemId()));
        List.copyOf(afterOpening).forEach(Runnable::run);
        page.set(place.page());
    }

    /** Starts afresh with no project. */
    public void clear() {
        open(Project.EMPTY, Project.EMPTY, Optional.empty(), Bookmark.startOf(Project.EMPTY));
    }

    public Bookmark place() {
        return new Bookmark(page.get(), chosenId());
    }

    public void markSaved(Project saved, Optional<FileVersion> version) {
        state.set(new State(history(), saved, version, focus()));
    }

    private int chosenId() {
        return focus().item().map(Item::id).orElse(0);
    }

    private void go(History history, int id, int member) {
        Focus next = Focus.on(history.project(), id, member, focus());

        if (dataIdOf(next) != dataIdOf(focus()) || tableOf(next) != tableOf(focus())) {
            matchup.set(Optional.empty());
        }
        state.set(new State(history, state.get().saved, version(), next));
    }

    private static int dataIdOf(Focus focus) {
        return focus.data().map(DatasetItem::id).orElse(0);
    }

    private static @Nullable Table tableOf(Focus focus) {
        return focus.dataset().map(dataset -> dataset.source().table()).orElse(null);
    }
}
