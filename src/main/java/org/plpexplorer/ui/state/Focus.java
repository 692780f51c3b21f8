package org.plpexplorer.ui.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;

/**
 * What the pages are about: the chosen item, with the dataset and the model that go with it.
 * @param reading the dataset as the model reads it, which is worked out when it is first asked for
 * @param member the tree of a forest that is open, or {@link #NO_MEMBER}
 * @param usualId the id of the dataset's {@link Project#usualModelOf usual model}, or 0
 */
public record Focus(
        Optional<Item> item,
        Optional<DatasetItem> data,
        Optional<ModelItem> model,
        int member,
        @Nullable Reading reading,
        int usualId) {
    public static final int NO_MEMBER = -1;

    /** A dataset in a model's attributes. It passes from one focus to the next, so that it stays one object. */
    static final class Reading {
        private final Dataset stored;
        private final Domain domain;
        private @Nullable Dataset read;

        Reading(Dataset stored, Domain domain) {
            this.stored = stored;
            this.domain = domain;
        }

        synchronized Dataset get() {
            if (read == null) {
                read = stored.readAs(domain);
            }
            return read;
        }
    }

    static Focus on(Project project, int id, int member, @Nullable Focus before) {
        Optional<Focus> earlier = Optional.ofNullable(before);
        // An item that has gone gives way to the dataset that was in focus. So does the model of a person whose turn
        // it is not, as it would be shown with the wrong must-haves.
        Optional<Item> item = project.find(Item.class, id)
                .or(() -> earlier.flatMap(Focus::data).flatMap(was -> project.find(Item.class, was.id())))
                .or(() -> last(project.items()))
                .flatMap(found -> found instanceof ModelItem model
                                && project.otherOwnerOf(model).isPresent()
                        ? project.find(Item.class, model.datasetId())
                        : Optional.of(found));
        Optional<ModelItem> chosen = item.filter(ModelItem.class::isInstance).map(ModelItem.class::cast);
        // While something else is chosen, the pages keep the dataset and the model that they had. A new model, or
        // another person's turn, ends that.

        Optional<DatasetItem> data = project.find(
                        DatasetItem.class,
                        chosen.map(ModelItem::datasetId)
                                .or(() -> item.map(Item::id))
                                .orElse(0))
                .or(() -> earlier.flatMap(Focus::data).flatMap(was -> project.find(DatasetItem.class, was.id())))
                .or(() -> last(project.all(DatasetItem.class)));
        Optional<ModelItem> usual = data.flatMap(project::usualModelOf);
        int usualId = usual.map(ModelItem::id).orElse(0);
        Optional<ModelItem> model = chosen.or(() -> earlier.filter(was -> was.usualId == usualId && usual.isPresent())
                        .flatMap(Focus::model)
                        .flatMap(was -> project.find(ModelItem.class, was.id())))
                .or(() -> usual);
        boolean exists = model.flatMap(found -> found.model().asForest())
                .filter(forest -> member < forest.members().size())
                .isPresent();
        Reading last = before == null ? null : before.reading;
        Reading reading = data.map(DatasetItem::dataset)
                .map(stored -> {
                    Domain domain = model.map(found -> found.model().domain()).orElse(stored.domain());
                    return last != null && last.stored == stored && last.domain == domain
                            ? last
                            : new Reading(stored, domain);
                })
                .orElse(null);
        return new Focus(item, data, model, exists ? member : NO_MEMBER, reading, usualId);
    }

    /** A dataset, and perhaps a model over its attributes, that are only to be drawn. */
    public static Focus apart(DatasetItem data, Optional<ModelItem> model) {
        return new Focus(
                Optional.of(data),
                Optional.of(data),
                model,
                NO_MEMBER,
                new Reading(data.dataset(), data.dataset().domain()),
                0);
    }

    private static <T> Optional<T> last(List<T> items) {
        return items.isEmpty() ? Optional.empty() : Optional.of(items.get(items.size() - 1));
    }

    /** By identity, so that pages hear of every change of the project, also of one to an item that is not in focus. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    /** The item that a page is about. A page that has none of its own kind to show is about the dataset. */
    Optional<Item> subjectOf(Page page, Project project) {
        return Stream.of(item, model, data, last(project.all(CasesItem.class)))
                .<Item>flatMap(Optional::stream)
                .filter(page::shows)
                .findFirst()
                .or(() -> page == Page.CASES ? item : data);
    }

    public Optional<Dataset> dataset() {
        return data.map(DatasetItem::dataset);
    }

    /** The dataset as the model reads it, by the model's own attributes. With no model it is the dataset itself. */
    public Optional<Dataset> modelData() {
        return Optional.ofNullable(reading).map(Reading::get);
    }

    /** The model if it is a tree, or the open tree of a forest. */
    public Optional<Tree> tree() {
        return model.flatMap(item -> member == NO_MEMBER
                ? item.model().asTree()
                : Optional.of(item.model().trees().get(member)));
    }

    public Optional<Forest> forest() {
        return model.flatMap(item -> item.model().asForest());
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
