package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.IntStream;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.NodeAddress;
import org.plpexplorer.model.Tree;

/** The pinned places of a tree as JSON. */
record AddressJson(DomainJson names, Tree tree) {
    ObjectNode write(NodeAddress address) {
        ObjectNode json = DomainJson.JSON.objectNode();
        if (address instanceof NodeAddress.Reached reached) {
            IntStream.range(0, reached.path().size()).map(reached.path()::group).forEach(json.putArray("path")::add);
        } else if (address instanceof NodeAddress.Tabled table) {
            json.put("table", names.name(table.attribute())).put("earlier", table.earlier());
        }
        return json;
    }

    /** @param plainOrder whether the tree was stored in version 1 with a plain order, whose exceptions are tables now */
    NodeAddress read(Field field, boolean plainOrder) {
        List<NodeAddress.Tabled> tables = tree.tableAddresses();
        if (field.has("table")) {
            int attribute = names.attribute(field.get("table"));
            int last = (int) tables.stream()
                            .filter(table -> table.attribute() == attribute)
                            .count()
                    - 1;
            return new NodeAddress.Tabled(
                    attribute,
                    field.find("earlier")
                            .map(count -> count.between(0, Tree.MAX_DEPTH))
                            .orElse(Math.max(0, last)));
        }
        Condition path = path(field.get("path"));
        return tables.stream()
                .filter(table -> plainOrder
                        && tree.table(table)
                                .orElseThrow()
                                .table()
                                .rows()
                                .get(0)
                                .when()
                                .equals(path))
                .<NodeAddress>map(table -> table)
                .findFirst()
                .orElse(new NodeAddress.Reached(path));
    }

    /** The groups by number, or in version 1 the values by attribute. */
    private Condition path(Field field) {
        Condition path = Condition.ALWAYS;
        Node node = tree.root();
        for (Field step :
                field.json().isArray() ? field.list() : field.entries().values()) {
            if (!(node.opened() instanceof Node.Branch branch)) {
                throw field.problem("The tree has no such path.");
            }
            int group = !field.json().isArray() && branch.question() instanceof Groups groups
                    ? groups.groupOfMember(names.member(groups, step))
                    : step.between(0, branch.question().size() - 1);
            path = path.and(branch.question(), group);
            node = branch.child(group);
        }
        return path;
    }
}
