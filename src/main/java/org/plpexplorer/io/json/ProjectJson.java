package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.project.CasesItem;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Item;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Products;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.ResultItem;

/** The items of a project as JSON. Each has an id, a name and a kind; a model comes after its dataset. */
public final class ProjectJson {
    private ProjectJson() {}

    public static ArrayNode write(Project project) {
        ArrayNode items = DomainJson.JSON.arrayNode();
        for (Item item : project.items()) {
            ObjectNode json = items.addObject().put("id", item.id()).put("name", item.name());
            if (item instanceof DatasetItem dataset) {
                DatasetJson.write(dataset, json.put("kind", "dataset"));
                dataset.products()
                        .cells()
                        .forEach(product -> new TreeMap<>(product)
                                .forEach(json.withArrayProperty("products").addObject()::put));
            } else if (item instanceof ModelItem model) {
                write(
                        model,
                        project.find(DatasetItem.class, model.datasetId())
                                .orElseThrow()
                                .dataset(),
                        json.put("kind", "model"));
            } else if (item instanceof CasesItem cases) {
                json.put("kind", "cases").set("cases", CaseJson.write(cases.base()));
            } else if (item instanceof ResultItem result) {
                ResultJson.write(result, json.put("kind", "result"));
            }
        }
        return items;
    }

    public static Project read(Field items) {
        Project project = Project.EMPTY;
        for (Field field : items.list()) {
            int id = field.get("id").between(1, Integer.MAX_VALUE / 2);
            String name = field.get("name").text();
            if (project.find(Item.class, id).isPresent()) {
                throw field.problem("Two items have the id " + id + ".");
            }
            project = project.with(
                    switch (field.get("kind").text()) {
                        case "dataset" -> DatasetJson.read(id, name, field).with(readProducts(field));
                        case "model" -> readModel(id, name, field, project, items);
                        case "cases" ->
                            new CasesItem(id, CaseJson.read(field.get("cases")).named(name));
                        case "result" -> ResultJson.read(id, name, field);
                        default -> throw field.get("kind").problem("This kind of item is unknown.");
                    });
        }
        return project;
    }

    private static Products readProducts(Field dataset) {
        List<Map<String, String>> cells = dataset.list("products").stream()
                .map(product -> product.entries().entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, cell -> cell.getValue().text())))
                .toList();
        return dataset.building(() -> new Products(cells));
    }

    private static void write(ModelItem item, Dataset dataset, ObjectNode json) {
        DomainJson names = new DomainJson(item.model().domain());
        if (!names.domain().equals(dataset.domain())) {
            json.set("attributes", names.write());
        }
        new ModelJson(names).write(item.model(), json.put("dataset", item.datasetId()));
        if (item.provenance() != null) {
            json.set("learned", new ProvenanceJson(names).write(item.provenance()));
        }
        item.pinned().stream()
                .map(new AddressJson(names, item.model().trees().get(0))::write)
                .sorted(Comparator.comparing(ObjectNode::toString))
                .forEach(pin -> json.withArrayProperty("pinned").add(pin));
        if (item.model().asCrowd().isEmpty()) {
            item.voters().forEach(voter -> json.withArrayProperty("voters").add(voter));
        }
    }

    private static ModelItem readModel(int id, String name, Field field, Project before, Field items) {
        DatasetItem dataset = before.find(
                        DatasetItem.class, field.get("dataset").between(1, Integer.MAX_VALUE))
                .orElseThrow(() -> field.get("dataset").problem("No dataset with this id comes before the model."));
        Field described = items.list().stream()
                .filter(item -> item.get("id").whole() == dataset.id())
                .findFirst()
                .orElseThrow();
        DomainJson names = field.find("attributes")
                .map(DomainJson::read)
                .orElseGet(() -> new DomainJson(dataset.dataset().domain()).asReadFrom(described.get("attributes")));
        Model model = new ModelJson(names).read(field);
        Set<NodeAddress> pinned = field.list("pinned").stream()
                .map(pin -> new AddressJson(names, model.trees().get(0)).read(pin, field.has("plainOrder")))
                .collect(Collectors.toSet());
        List<String> voters = field.find("voters").map(Field::texts).orElse(List.of());
        if (!voters.isEmpty() && (model.asForest().isEmpty() || model.trees().size() != voters.size())) {
            throw field.get("voters").problem("There must be one voter for each tree of a forest.");
        }
        return new ModelItem(
                id,
                dataset.id(),
                name,
                model,
                field.find("learned").map(new ProvenanceJson(names)::read).orElse(null),
                pinned,
                voters);
    }
}
