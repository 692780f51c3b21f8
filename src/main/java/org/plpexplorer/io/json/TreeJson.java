package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Question;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.Words;

/** The nodes of one tree as JSON, with attributes and values by name. See {@code docs/file-formats.md}. */
final class TreeJson {
    private final DomainJson names;
    private final PreferenceJson preferences;

    /** The questions on the path to the node in hand, which are all that its conditions can speak of. */
    private final List<Question> above = new ArrayList<>();

    private int tablesRead;

    TreeJson(DomainJson names) {
        this.names = names;
        this.preferences = new PreferenceJson(names);
    }

    ObjectNode write(Node node) {
        int depth = above.size();
        ObjectNode json = node instanceof Node.Branch branch ? writeBranch(branch) : DomainJson.JSON.objectNode();
        for (Node.Chain link : Node.Chain.linksFrom(node)) {
            json.withArrayProperty("chain")
                    .add(
                            link.table().isUnconditional()
                                    ? preferences.write(link.preference(0))
                                    : preferences.write(link, this::write));
            above.add(link.question());
            if (link.next() instanceof Node.Branch) {
                json.set("then", write(link.next()));
            }
        }
        above.subList(depth, above.size()).clear();
        return json;
    }

    private ObjectNode writeBranch(Node.Branch branch) {
        ObjectNode json = preferences.write(branch.preference());
        above.add(branch.question());
        if (branch.children().stream().allMatch(Node.Leaf.class::isInstance)) {
            return json;
        }
        if (branch.question().equals(names.domain().question(branch.attribute()))
                && !names.domain().get(branch.attribute()).isNumeric()) {
            branch.order()
                    .values()
                    .filter(value -> !(branch.child(value) instanceof Node.Leaf))
                    .forEach(value -> json.withObjectProperty("children")
                            .set(names.name(branch.attribute(), value), write(branch.child(value))));
        } else {
            branch.order()
                    .values()
                    .forEach(group -> json.withArrayProperty("children").add(write(branch.child(group))));
        }
        return json;
    }

    /** By attribute if every term is about the first node on its attribute, and otherwise as a list that says which. */
    private JsonNode write(Condition when) {
        ObjectNode byAttribute = DomainJson.JSON.objectNode();
        ArrayNode terms = DomainJson.JSON.arrayNode();
        boolean simple = true;
        for (int term = 0; term < when.size(); term++) {
            Question question = when.question(term);
            int node = on(question.attribute()).indexOf(question);
            JsonNode member = question instanceof Groups groups
                    ? names.write(
                            groups,
                            Arrays.stream(groups.membersOf(names.domain(), when.group(term)))
                                    .findFirst()
                                    .orElse(Groups.REST))
                    : DomainJson.JSON.nullNode();
            byAttribute.set(names.name(question.attribute()), member);
            terms.addObject()
                    .put("attribute", names.name(question.attribute()))
                    .put("node", node + 1)
                    .set("is", member);
            simple &= node == 0;
        }
        return simple ? byAttribute : terms;
    }

    private List<Question> on(int attribute) {
        return above.stream()
                .filter(question -> question.attribute() == attribute)
                .toList();
    }

    Node read(Field field) {
        if (field.entries().isEmpty()) {
            return Node.LEAF;
        }
        int depth = above.size();
        if (depth + field.list("chain").size() > Tree.MAX_DEPTH) {
            throw field.problem("A path may have at most " + Words.count(Tree.MAX_DEPTH, "node") + ".");
        }
        Node node = field.has("chain") ? readChain(field.only("chain", "then")) : readBranch(field);
        above.subList(depth, above.size()).clear();
        return node;
    }

    private Node readChain(Field field) {
        List<Node.Chain> links = new ArrayList<>();
        for (Field table : field.list("chain")) {
            links.add(readTable(table));
            above.add(links.get(links.size() - 1).question());
            tablesRead++;
        }
        Node node = field.find("then").map(this::read).orElse(Node.LEAF);
        for (int i = links.size() - 1; i >= 0; i--) {
            node = new Node.Chain(links.get(i).question(), links.get(i).table(), node);
        }
        return node;
    }

    private Node readBranch(Field field) {
        LocalPreference preference = preferences.read(
                field.only("attribute", "order", "prefer", "cuts", "step", "others", "children"), field);
        Question question = preference.question();
        above.add(question);
        Map<Integer, Field> given = new HashMap<>();
        if (field.has("children") && field.get("children").json().isArray()) {
            List<Field> list = field.list("children");
            if (list.size() != question.size()) {
                throw field.get("children")
                        .problem("There must be one for each of the node's " + Words.count(question.size(), "group")
                                + ", best first.");
            }
            IntStream.range(0, list.size())
                    .forEach(rank -> given.put(preference.order().valueAt(rank), list.get(rank)));
        } else {
            field.entries("children").forEach((value, child) -> {
                if (given.put(groupOf(question, groups -> names.member(groups, value, child), child), child) != null) {
                    throw child.problem("Values that tie have one child between them.");
                }
            });
        }
        List<Node> children = new ArrayList<>(Collections.nCopies(question.size(), Node.LEAF));
        given.forEach((group, child) -> {
            int before = tablesRead;
            Node node = read(child);
            children.set(group, tablesRead == before ? node : node.given(question, group));
        });
        return new Node.Branch(question, preference.order(), children);
    }

    private int groupOf(Question question, ToIntFunction<Groups> member, Field where) {
        int group = question instanceof Groups groups ? groups.groupOfMember(member.applyAsInt(groups)) : 0;
        if (group == Attribute.UNSEEN) {
            throw where.problem("The node on " + names.name(question.attribute()) + " has no group for this.");
        }
        return group;
    }

    private Node.Chain readTable(Field field) {
        if (!field.has("rows")) {
            return Node.Chain.of(
                    preferences.read(field.only("attribute", "order", "prefer", "cuts", "step", "others"), field));
        }
        List<Field> fields = field.only("attribute", "rows", "prefer", "cuts", "step", "others")
                .list("rows");
        if (fields.isEmpty()) {
            throw field.problem("A table needs at least one row.");
        }
        Question question = preferences.read(field, fields.get(0)).question();
        List<Cpt.Row> rows = fields.stream()
                .map(row -> {
                    LocalPreference preference = preferences.read(field, row.only("when", "order"));
                    if (!preference.question().equals(question)) {
                        throw row.problem(
                                "All rows of a table must have the same groups. For other ties, add another table on "
                                        + names.name(question.attribute()) + ".");
                    }
                    return new Cpt.Row(
                            row.find("when")
                                    .map(when -> readCondition(when, question))
                                    .orElse(Condition.ALWAYS),
                            preference.order());
                })
                .toList();
        return new Node.Chain(question, field.building(() -> new Cpt(rows)), Node.LEAF);
    }

    private Condition readCondition(Field when, Question of) {
        Condition condition = Condition.ALWAYS;
        if (when.json().isArray()) {
            for (Field term : when.list()) {
                Field is = term.only("attribute", "node", "is").entries().get("is");
                condition = and(
                        condition,
                        of,
                        names.attribute(term.get("attribute")),
                        term.get("node").between(1, Tree.MAX_DEPTH),
                        is == null ? term.get("is") : is);
            }
        } else {
            for (Map.Entry<String, Field> term : when.entries().entrySet()) {
                condition = and(condition, of, names.attribute(term.getKey(), term.getValue()), 1, term.getValue());
            }
        }
        return condition;
    }

    private Condition and(Condition condition, Question of, int attribute, int node, Field is) {
        List<Question> asked = on(attribute);
        if (node > asked.size()) {
            throw is.problem("%s depends on %s, so %2$s must be more important than %1$s."
                    .formatted(names.name(of.attribute()), names.name(attribute)));
        }
        return condition.and(asked.get(node - 1), groupOf(asked.get(node - 1), groups -> names.member(groups, is), is));
    }
}
