package org.plpexplorer.project;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Party;
import org.plpexplorer.data.Wishes;
import org.plpexplorer.explain.shortlist.Together;
import org.plpexplorer.task.Progress;

/** Everything that one project file holds. A change gives a new project that shares the rest. */
public record Project(List<Item> items) {
    public static final Project EMPTY = new Project(List.of());

    public Project {
        items = List.copyOf(items);
    }

    public <T extends Item> List<T> all(Class<T> kind) {
        return items.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public <T extends Item> Optional<T> find(Class<T> kind, int id) {
        return all(kind).stream().filter(item -> item.id() == id).findFirst();
    }

    public List<ModelItem> modelsOf(int datasetId) {
        return all(ModelItem.class).stream()
                .filter(model -> model.datasetId() == datasetId)
                .toList();
    }

    /** The model that speaks for one of the people who choose from a dataset. */
    public Optional<ModelItem> modelOf(DatasetItem data, Wishes person) {
        return person.modelIds().stream()
                .flatMap(id -> find(ModelItem.class, id).stream())
                .filter(model -> model.datasetId() == data.id())
                .reduce((earlier, later) -> later);
    }

    /** The model that goes with a dataset: where several people choose, that of the one whose turn it is; else the last. */
    public Optional<ModelItem> usualModelOf(DatasetItem data) {
        Party party = data.dataset().party();
        return party.members().size() > 1
                ? modelOf(data, party.current())
                : modelsOf(data.id()).stream().reduce((earlier, later) -> later);
    }

    /** A model's dataset with the answers and must-haves of the person whose model it is. */
    public DatasetItem datasetFor(ModelItem model) {
        DatasetItem stored = find(DatasetItem.class, model.datasetId()).orElseThrow();
        OptionalInt owner = otherOwnerOf(model);
        return owner.isEmpty()
                ? stored
                : stored.with(
                        stored.dataset().withParty(stored.dataset().party().turnTo(owner.getAsInt())));
    }

    /** The person whose model it is, if it is not their turn. */
    public OptionalInt otherOwnerOf(ModelItem model) {
        Party party = find(DatasetItem.class, model.datasetId())
                .map(data -> data.dataset().party())
                .orElse(Party.ALONE);
        return IntStream.range(
                        0,
                        party.current().modelIds().contains(model.id())
                                ? 0
                                : party.members().size())
                .filter(member -> party.members().get(member).modelIds().contains(model.id()))
                .findFirst();
    }

    /** Everybody's ranking of a dataset, if several people choose. It is work for the background. */
    public Optional<Together> together(DatasetItem data, Progress progress) {
        return Optional.of(data.dataset())
                .filter(dataset -> dataset.party().members().size() > 1)
                .map(dataset ->
                        Together.of(dataset, person -> modelOf(data, person).map(ModelItem::model), progress));
    }

    /** Zero if there are no items. */
    public int highestId() {
        // A person may still list the id of a deleted model. That id must not be given to a new one.
        return IntStream.concat(
                        items.stream().mapToInt(Item::id),
                        all(DatasetItem.class).stream()
                                .flatMap(item -> item.dataset().party().members().stream())
                                .flatMap(person -> person.modelIds().stream())
                                .mapToInt(id -> id))
                .max()
                .orElse(0);
    }

    /** The name, or if an item has it, the name with the first free number. */
    public String freeName(String name) {
        Set<String> taken = items.stream().map(Item::name).collect(Collectors.toSet());
        return Stream.iterate(1, n -> n + 1)
                .map(n -> n == 1 ? name : name + " " + n)
                .filter(free -> !taken.contains(free))
                .findFirst()
                .orElseThrow();
    }

    /** With an item in the place of the one that has its id, or else at the end. */
    public Project with(Item item) {
        return new Project(
                find(Item.class, item.id()).isPresent()
                        ? items.stream()
                                .map(old -> old.id() == item.id() ? item : old)
                                .toList()
                        : Stream.concat(items.stream(), Stream.of(item)).toList());
    }

    /** Without an item. A dataset takes its models with it. */
    public Project without(int id) {
        return new Project(items.stream()
                .filter(item -> item.id() != id && !(item instanceof ModelItem model && model.datasetId() == id))
                .toList());
    }
}
