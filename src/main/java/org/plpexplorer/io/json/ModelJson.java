package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.plpexplorer.model.Crowd;
import org.plpexplorer.model.Forest;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Model;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Rule;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Validity;

/** A tree or forest as JSON, with attributes and values by name. See {@code docs/file-formats.md}. */
public record ModelJson(DomainJson names) {
    /** Adds the model's keys to an object. */
    public void write(Model model, ObjectNode into) {
        model.asTree().ifPresent(tree -> into.set("tree", new TreeJson(names).write(tree.root())));
        model.asForest().ifPresent(forest -> {
            into.put("rule", forest.rule().key());
            Optional<Crowd> crowd = forest.asCrowd();
            crowd.ifPresent(people -> into.set("crowd", new CrowdJson(names).write(people)));
            ArrayNode members = into.putArray("forest");
            for (Forest.Member member : forest.members()) {
                ObjectNode json = members.addObject().put("weight", member.weight());
                if (!member.scores().isEmpty()) {
                    member.scores().forEach(json.putArray("scores")::add);
                }
                write(member.tree(), json);
                crowd.ifPresent(people ->
                        json.set("person", CrowdJson.write(people.people().get(members.size() - 1))));
            }
        });
    }

    /** Reads the model from the keys of an object. */
    public Model read(Field field) {
        if (!field.has("forest")) {
            return readTree(field);
        }
        List<Forest.Member> members =
                field.list("forest").stream().map(this::readMember).toList();
        Crowd crowd = field.find("crowd")
                .map(shared -> new CrowdJson(names)
                        .read(
                                shared,
                                field.list("forest").stream()
                                        .map(member -> member.get("person"))
                                        .toList()))
                .orElse(null);
        return field.building(() ->
                new Forest(names.domain(), members, Rule.ofKey(field.get("rule").text()), crowd));
    }

    private Forest.Member readMember(Field field) {
        field.only("weight", "scores", "tree", "plainOrder", "person");
        List<Double> scores = field.list("scores").stream().map(Field::number).toList();
        return field.building(() -> new Forest.Member(
                readTree(field), field.find("weight").map(Field::number).orElse(1.0), scores));
    }

    /** Version 1 may have a plain order with which every leaf goes on. That is a chain now. */
    private Tree readTree(Field field) {
        List<LocalPreference> plain = field.list("plainOrder").stream()
                .map(item -> new PreferenceJson(names).read(item.only("attribute", "order"), item))
                .toList();
        Node root = new TreeJson(names).read(field.get("tree"));
        if (!plain.isEmpty() && root instanceof Node.Chain) {
            throw field.get("tree").problem("The exceptions in front of a plain order cannot have tables.");
        }
        return field.get("tree")
                .building(() -> Validity.check(
                        plain.isEmpty()
                                ? new Tree(names.domain(), root)
                                : Tree.withExceptions(names.domain(), root, plain)));
    }
}
