package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;

/** A tree or forest as JSON, with attributes and values by name. See {@code docs/file-formats.md}. */
public record ModelJson(DomainJson names) {
    /** Adds the model's keys to an object. */
    public void write(Model model, ObjectNode into) {
        if (model instanceof Tree tree) {
            into.set("tree", write(tree.root()));
            if (!tree.plainOrder().isEmpty()) {
                ArrayNode plain = into.putArray("plainOrder");
                tree.plainOrder().forEach(p -> plain.add(preference(p.attribute(), p.order())));
            }
        } else if (model instanceof Forest forest) {
            ArrayNode members = into.put("rule", forest.rule().key()).putArray("forest");
            for (Forest.Member member : forest.members()) {
                ObjectNode json = members.addObject().put("weight", member.weight());
                if (!member.scores().isEmpty()) {
                    member.scores().forEach(json.putArray("scores")::add);
                }
                write(member.tree(), json);
            }
        }
    }

    /** Reads the model from the keys of an object. */
    public Model read(Field field) {
        if (!field.has("forest")) {
            return readTree(field);
        }
        List<Forest.Member> members =
                field.list("forest").stream().map(this::readMember).toList();
        return field.building(() ->
                new Forest(names.domain(), members, Rule.ofKey(field.get("rule").text())));
    }

    private Forest.Member readMember(Field field) {
        field.only("weight", "scores", "tree", "plainOrder");
        List<Double> scores = field.list("scores").stream().map(Field::number).toList();
        return field.building(() -> new Forest.Member(
                readTree(field), field.find("weight").map(Field::number).orElse(1.0), scores));
    }

    private Tree readTree(Field field) {
        List<LocalPreference> plain = field.list("plainOrder").stream()
                .map(item -> readPreference(item.only("attribute", "order")))
                .toList();
        Node root = readNode(field.get("tree"), 0);
        return field.get("tree").building(() -> Validity.check(new Tree(names.domain(), root, plain)));
    }

    private ObjectNode preference(int attribute, Order order) {
        return DomainJson.JSON
                .objectNode()
                .put("attribute", names.name(attribute))
                .set("order", names.write(attribute, order));
    }

    private LocalPreference readPreference(Field field) {
        int attribute = names.attribute(field.get("attribute"));
        return new LocalPreference(attribute, names.order(attribute, field.get("order")));
    }

    private ObjectNode write(Node node) {
        if (node instanceof Node.Branch branch) {
            ObjectNode json = preference(branch.attribute(), branch.order());
            branch.order()
                    .values()
                    .filter(value -> !(branch.child(value) instanceof Node.Leaf))
                    .forEach(value -> json.withObjectProperty("children")
                            .set(names.name(branch.attribute(), value), write(branch.child(value))));
            return json;
        }
        ObjectNode json = DomainJson.JSON.objectNode();
        for (Node.Chain link : Node.Chain.linksFrom(node)) {
            json.withArrayProperty("chain").add(writeTable(link));
            if (link.next() instanceof Node.Branch) {
                json.set("then", write(link.next()));
            }
        }
        return json;
    }

    private ObjectNode writeTable(Node.Chain link) {
        List<Cpt.Row> rows = link.table().rows();
        if (rows.size() == 1 && rows.get(0).when().isAlways()) {
            return preference(link.attribute(), rows.get(0).order());
        }
        ObjectNode json = DomainJson.JSON.objectNode().put("attribute", names.name(link.attribute()));
        ArrayNode list = json.putArray("rows");
        rows.forEach(row -> list.addObject()
                .<ObjectNode>set("when", names.write(row.when()))
                .set("order", names.write(link.attribute(), row.order())));
        return json;
    }

    private Node readNode(Field field, int depth) {
        if (field.entries().isEmpty()) {
            return Node.LEAF;
        }
        List<Field> links = field.list("chain");
        if (depth + Math.max(1, links.size()) > names.domain().size()) {
            throw field.problem("This path is longer than there are attributes, so it uses one twice.");
        }
        if (field.has("chain")) {
            int below = depth + Math.max(1, links.size());
            Node node = field.only("chain", "then")
                    .find("then")
                    .map(then -> readNode(then, below))
                    .orElse(Node.LEAF);
            for (int i = links.size() - 1; i >= 0; i--) {
                int attribute = names.attribute(links.get(i).get("attribute"));
                node = new Node.Chain(attribute, readTable(attribute, links.get(i)), node);
            }
            return node;
        }
        LocalPreference preference = readPreference(field.only("attribute", "order", "children"));
        List<Node> children =
                new ArrayList<>(Collections.nCopies(preference.order().size(), Node.LEAF));
        field.entries("children")
                .forEach((value, child) ->
                        children.set(names.value(preference.attribute(), value, child), readNode(child, depth + 1)));
        return new Node.Branch(preference.attribute(), preference.order(), children);
    }

    private Cpt readTable(int attribute, Field field) {
        if (!field.has("rows")) {
            return Cpt.always(readPreference(field.only("attribute", "order")).order());
        }
        List<Cpt.Row> rows = field.only("attribute", "rows").list("rows").stream()
                .map(row -> new Cpt.Row(
                        names.condition(row.only("when", "order").entries("when")),
                        names.order(attribute, row.get("order"))))
                .toList();
        if (rows.isEmpty()) {
            throw field.problem("A table needs at least one row.");
        }
        return field.building(() -> new Cpt(rows));
    }
}
