package org.plpexplorer.ui.state;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;

/**
 * What the pages are about: the chosen item, with the dataset and the model that go with it.
 *
 * @param member the tree of a forest that is open, or {@link #NO_MEMBER}
 */
public record Focus(Optional<Item> item, Optional<DatasetItem> data, Optional<ModelItem> model, int member) {
    public static final int NO_MEMBER = -1;

    static Focus on(Project project, int id, int member) {
        Optional<Item> item = project.find(Item.class, id).or(() -> last(project.items()));
        Optional<ModelItem> chosen = item.filter(ModelItem.class::isInstance).map(ModelItem.class::cast);
        Optional<DatasetItem> data = project.find(
                        DatasetItem.class, chosen.map(ModelItem::datasetId).orElse(id))
                .or(() -> last(project.all(DatasetItem.class)));
        Optional<ModelItem> model = chosen.or(() -> data.flatMap(dataset -> last(project.modelsOf(dataset.id()))));
        boolean exists = model.isPresent()
                && model.get().model() instanceof Forest forest
                && member < forest.members().size();
        return new Focus(item, data, model, exists ? member : NO_MEMBER);
    }

    private static <T> Optional<T> last(List<T> items) {
        return items.isEmpty() ? Optional.empty() : Optional.of(items.get(items.size() - 1));
    }

    /** Each change of the project gives a new focus, which pages must hear of also when the change lies outside it. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    public Optional<Dataset> dataset() {
        return data.map(DatasetItem::dataset);
    }

    /** The model if it is a tree, or the open tree of a forest. */
    public Optional<Tree> tree() {
        return model.map(item -> item.model() instanceof Forest forest
                ? member == NO_MEMBER ? null : forest.members().get(member).tree()
                : (Tree) item.model());
    }

    public Optional<Forest> forest() {
        return model.map(ModelItem::model).filter(Forest.class::isInstance).map(Forest.class::cast);
    }

    /** The name of the model, or of the open tree of a forest. */
    public String title() {
        return model.map(item -> member == NO_MEMBER
                        ? item.name()
                        : item.name() + ", "
                                + (item.voters().isEmpty()
                                        ? "tree " + (member + 1)
                                        : item.voters().get(member)))
                .orElse("");
    }
}
