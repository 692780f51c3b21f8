package org.plpexplorer.ui.state;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.drawing.Box;
import org.plpexplorer.drawing.Folding;
import org.plpexplorer.drawing.Marks;
import org.plpexplorer.drawing.Picture;
import org.plpexplorer.drawing.Trail;
import org.plpexplorer.explain.people.OwnEvidence;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.ui.kit.Latest;

/** One page's picture of a tree: its view, folding and marks. Layouts are made in the background. */
public final class TreeDisplay {
    private final Latest layout = new Latest();
    private final ObjectProperty<TreeForm> view = new SimpleObjectProperty<>(TreeForm.TREE);
    private final ObjectProperty<Optional<ShownTree>> shown = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Marks.Selection>> selection = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Set<NodeAddress>> emphasised = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Set<NodeAddress>> pinned = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Optional<Trail>> trail = new SimpleObjectProperty<>(Optional.empty());
    private final Consumer<String> refused;
    private @Nullable UserSettings settings;
    private LayoutRequest.@Nullable Subject subject;
    private @Nullable Folding folding;
    private @Nullable Consumer<ShownTree> waiting;
    private List<NodeAddress> revealed = List.of();
    private boolean fallingBack;
    private double roomWidth;
    private double roomHeight;

    /** The function is told why, if a picture is too large to make. */
    public TreeDisplay(Consumer<String> refused) {
        this.refused = refused;
        view.addListener((property, before, now) -> {
            remember(now);
            if (before.style() != now.style()
                    || before == TreeForm.COLLAPSED
                    || shown.get().filter(last -> !last.conflict().isEmpty()).isPresent()) {
                folding = null;
            }
            selection.set(Optional.empty());
            update();
        });
    }

    /** From now on, a tree opens in the view that the user last chose for one of its kind. */
    public TreeDisplay remembering(UserSettings where) {
        settings = where;
        return this;
    }

    /** The views in which a tree may open, the usual one first. Most branching trees have no collapsed view. */
    private static List<TreeForm> opening(Tree tree) {
        return tree.isCollapsed()
                ? List.of(TreeForm.COLLAPSED, TreeForm.TREE, TreeForm.TOP_DOWN)
                : List.of(TreeForm.TREE, TreeForm.TOP_DOWN);
    }

    private static String settingFor(Tree tree) {
        return tree.isCollapsed() ? "view.chain" : "view.branching";
    }

    private TreeForm firstView(Tree tree) {
        List<TreeForm> forms = opening(tree);
        return settings == null ? forms.get(0) : settings.choice(settingFor(tree), forms, forms.get(0));
    }

    private void remember(TreeForm chosen) {
        if (settings != null
                && subject != null
                && !fallingBack
                && opening(subject.tree()).contains(chosen)) {
            settings.put(settingFor(subject.tree()), chosen);
        }
    }

    public ObjectProperty<TreeForm> viewProperty() {
        return view;
    }

    public ObservableValue<Optional<ShownTree>> shown() {
        return shown;
    }

    public ObjectProperty<Optional<Marks.Selection>> selectionProperty() {
        return selection;
    }

    public ObjectProperty<Set<NodeAddress>> emphasisedProperty() {
        return emphasised;
    }

    public ObjectProperty<Set<NodeAddress>> pinnedProperty() {
        return pinned;
    }

    public ObjectProperty<Optional<Trail>> trailProperty() {
        return trail;
    }

    /** Shows the tree in focus, or nothing if there is none. */
    public void show(Focus focus) {
        Optional<Tree> tree = focus.tree();
        if (tree.isEmpty()) {
            clear();
            return;
        }
        Optional<String> person = focus.model()
                .map(ModelItem::voters)
                .filter(voters -> !voters.isEmpty())
                .map(voters -> voters.get(focus.member()));
        Dataset all = focus.modelData().orElseThrow();
        LayoutRequest.Subject next = new LayoutRequest.Subject(
                List.of(
                        focus.model().orElseThrow().id(),
                        focus.member(),
                        tree.get().domain().size()),
                tree.get(),
                person.map(name -> OwnEvidence.of(name, all)).orElse(all),
                focus.forest()
                        .map(forest -> forest.members().get(focus.member()).scores())
                        .orElse(List.of()));
        if (subject == null || !subject.key().equals(next.key())) {
            subject = null;
            waiting = null;
            folding = null;
            revealed = List.of();
            selection.set(Optional.empty());
            view.set(firstView(next.tree()));
        } else if (subject.tree() == next.tree()
                && (subject.dataset() == next.dataset()
                        || (person.isPresent()
                                && subject.dataset().given() == next.dataset().given()))) {
            return;
        } else if (folding != null
                && folding.depth() == Integer.MAX_VALUE
                && next.tree().expandedSize() > 100 + 2 * subject.tree().expandedSize()) {
            // All of a small tree was unfolded, but all of what it has become would be unreadable.
            folding = null;
        }
        subject = next;
        update();
    }

    /**
     * Hands over the picture of the tree that was last given to {@link #show}, at once or when it is laid out. Until then,
     * {@link #shown} still has the tree before. Of several requests that wait, the last counts.
     */
    public void whenShown(Consumer<ShownTree> action) {
        waiting = null;
        shown.get()
                .filter(last -> subject != null && last.key().equals(subject.key()) && last.tree() == subject.tree())
                .ifPresentOrElse(action, () -> waiting = action);
    }

    /** Shows nothing, and takes the next tree to be a new one. */
    public void clear() {
        subject = null;
        waiting = null;
        layout.cancel();
        shown.set(Optional.empty());
    }

    /** Says how much of a picture fits on the screen at full text size. A tree opens folded to that. */
    public void setRoom(double width, double height) {
        boolean first = roomWidth == 0;
        roomWidth = width;
        roomHeight = height;
        if (first) {
            update();
        }
    }

    /** Whether a layout is being made. */
    public ObservableValue<Boolean> busy() {
        return layout.busyProperty();
    }

    public void select(NodeAddress spot) {
        selection.set(Optional.of(Marks.Selection.of(spot)));
    }

    /** Unfolds whatever hides these places. */
    public void reveal(Collection<NodeAddress> spots) {
        revealed = Stream.concat(revealed.stream(), spots.stream()).toList();
        update();
    }

    /** Folds a card or unfolds a fold. */
    public void toggle(Condition path) {
        shown.getValue()
                .ifPresent(now -> fold(
                        now.folding().isOpen(path)
                                ? now.folding().closing(path)
                                : now.folding().revealing(path)));
    }

    /** Folds as given, or with null to what fits. */
    public void fold(@Nullable Folding wanted) {
        folding = wanted;
        update();
    }

    private void update() {
        if (subject == null || roomWidth == 0) {
            return;
        }
        LayoutRequest request = new LayoutRequest(
                subject,
                view.get(),
                folding,
                revealed,
                roomWidth,
                roomHeight,
                shown.get().orElse(null));
        layout.run(progress -> request.layOut(), this::arrive, tooLarge -> {
            refused.accept(String.valueOf(tooLarge.getMessage()));
            revealed = List.of();
            if (request.view() == TreeForm.COLLAPSED) {
                fallingBack = true;
                view.set(TreeForm.TREE);
                fallingBack = false;
            } else if (folding != null) {
                fold(null);
            }
        });
    }

    private void arrive(ShownTree result) {
        folding = result.folding();
        revealed = List.of();
        shown.set(Optional.of(result));
        selection.set(selection.get().flatMap(chosen -> stillThere(chosen, result.picture())));
        Optional.ofNullable(waiting).ifPresent(this::whenShown);
    }

    /** The selection, or if it was folded away or edited out, the nearest thing above it. */
    private static Optional<Marks.Selection> stillThere(Marks.Selection chosen, Picture picture) {
        Optional<Box> box = picture.boxOf(chosen.address());
        if (box.isPresent()) {
            boolean valid = box.get().slots().stream()
                    .anyMatch(slot -> slot.row() == chosen.row()
                            && (chosen.member() == Condition.ANY || slot.member() == chosen.member()));
            return Optional.of(valid ? chosen : Marks.Selection.of(chosen.address()));
        }
        return chosen.address() instanceof NodeAddress.Reached at && !at.path().isAlways()
                ? stillThere(
                        Marks.Selection.of(new NodeAddress.Reached(at.path().parent())), picture)
                : Optional.empty();
    }
}
