package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Cpt;
import org.plpexplorer.model.Cuts;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Node;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Scale;

/** The question of a node and the orders of its groups, as JSON. See {@code docs/file-formats.md}. */
record PreferenceJson(DomainJson names) {
    private static final String AFTER = "after";
    private static final String PLACES = "places";

    /** A tie of more values is written briefly, or a forest's file would repeat hundreds of names at each node. */
    private static final int LONG_TIE = 12;

    /** A node's question and order. The groups are not written apart, since the ties in the order define them. */
    ObjectNode write(LocalPreference preference) {
        ObjectNode json = DomainJson.JSON.objectNode().put("attribute", names.name(preference.attribute()));
        if (!(preference.question() instanceof Groups groups)) {
            Scale scale = (Scale) preference.question();
            json.put("prefer", scale.lowerFirst() ? "lower" : "higher");
            return scale.step() == 0 ? json : json.put("step", scale.step());
        }
        for (boolean lower : List.of(true, false)) {
            if (groups.bands() > 0
                    && preference.equals(LocalPreference.bands(groups.attribute(), lower, groups.cuts()))) {
                return withCuts(json.put("prefer", lower ? "lower" : "higher"), groups);
            }
        }
        withCuts(json, groups).set("order", order(groups, preference.order()));
        if (groups.groupOfMember(Groups.REST) == Attribute.UNSEEN
                && !(groups.isPlain(names.domain())
                        && groups.membersOf(names.domain(), Attribute.UNSEEN).length == 0)) {
            json.put("others", AFTER);
        }
        return json;
    }

    /** The same for a table of several rows, each of which lists all groups. */
    ObjectNode write(Node.Chain link, Function<Condition, JsonNode> conditions) {
        ObjectNode json = write(link.preference(0));
        json.remove("order");
        ArrayNode rows = json.putArray("rows");
        for (Cpt.Row row : link.table().rows()) {
            ObjectNode item = rows.addObject().set("when", conditions.apply(row.when()));
            if (link.question() instanceof Groups groups) {
                json.remove("prefer");
                item.set("order", order(groups, row.order()));
            }
        }
        return json;
    }

    private ObjectNode withCuts(ObjectNode json, Groups groups) {
        if (names.domain().get(groups.attribute()).isNumeric()) {
            ArrayNode cuts = json.putArray("cuts");
            for (double cut : groups.cuts()) {
                cuts.add(
                        Cuts.isInclusive(cut)
                                ? DomainJson.JSON.objectNode().put("over", Cuts.limit(cut))
                                : DomainJson.JSON.numberNode(cut));
            }
        }
        return json;
    }

    /**
     * An order, best first. {@link Groups#REST} is listed as null. If it is in the last group together with values,
     * that whole group is left out, because a reader puts all that is not listed there.
     */
    private ArrayNode order(Groups groups, Order order) {
        List<List<Integer>> members = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(groups.size())
                .toList();
        groups.members(names.domain())
                .filter(member -> groups.groupOfMember(member) != Attribute.UNSEEN)
                .forEach(member -> members.get(groups.groupOfMember(member)).add(member));
        int rest = groups.groupOfMember(Groups.REST);
        boolean leftOut = rest == order.valueAt(order.size() - 1)
                && groups.bands() == 0
                && !members.get(rest).isEmpty()
                && groups.size() > 1;
        if (rest != Attribute.UNSEEN) {
            if (groups.bands() == 0 && members.get(rest).size() > LONG_TIE) {
                members.get(rest).clear();
            }
            members.get(rest).add(Groups.REST);
        }
        ArrayNode list = DomainJson.JSON.arrayNode();
        order.values()
                .limit(order.size() - (leftOut ? 1L : 0))
                .mapToObj(members::get)
                .forEach(tied -> {
                    if (groups.bands() == 0 && tied.size() > LONG_TIE && !tied.contains(Groups.REST)) {
                        tied.forEach(list.addObject().putArray(PLACES)::add);
                    } else {
                        List<JsonNode> items = tied.stream()
                                .map(member -> names.write(groups, member))
                                .toList();
                        list.add(
                                items.size() == 1
                                        ? items.get(0)
                                        : DomainJson.JSON.arrayNode().addAll(items));
                    }
                });
        return list;
    }

    /** @param row what has the order: the node itself, or one of its rows */
    LocalPreference read(Field node, Field row) {
        int attribute = names.attribute(node.get("attribute"));
        Domain domain = names.domain();
        if (!domain.get(attribute).isNumeric() && (node.has("prefer") || node.has("cuts") || node.has("step"))) {
            throw node.problem(
                    names.name(attribute)
                            + " is not a number, so it needs an \"order\" of its values. If it is one, say \"number\": true among the attributes.");
        }
        double[] cuts = node.has("cuts")
                ? node.list("cuts").stream()
                        .mapToDouble(cut -> cut.has("over")
                                ? Cuts.justAbove(cut.only("over").get("over").number())
                                : cut.number())
                        .toArray()
                : domain.question(attribute).cuts();
        if (!node.has("prefer")) {
            if (node.has("step") || (!row.has("order") && domain.get(attribute).isNumeric())) {
                throw node.problem("\"prefer\" is missing. Say whether lower or higher is better.");
            }
            return row.get("order")
                    .building(() -> ordered(
                            attribute,
                            cuts,
                            row.get("order"),
                            node.find("others")
                                    .map(word -> word.oneOf(new String[] {AFTER}, own -> own))
                                    .isPresent(),
                            node != row));
        }
        boolean lower = node.get("prefer").oneOf(new Boolean[] {true, false}, first -> first ? "lower" : "higher");
        if (row.has("order") || node.has("others") || (node.has("step") && node.has("cuts"))) {
            throw node.problem("\"prefer\" goes with \"cuts\", with \"step\" or alone.");
        }
        return node.building(() -> node.list("cuts").isEmpty()
                ? LocalPreference.asListed(new Scale(
                        attribute, lower, node.find("step").map(Field::number).orElse(0.0)))
                : LocalPreference.bands(attribute, lower, cuts));
    }

    /** @param inTable whether other rows order the same groups, so that none of them is the last */
    private LocalPreference ordered(int attribute, double[] cuts, Field list, boolean othersAfter, boolean inTable) {
        int values = names.domain().get(attribute).size();
        Groups each = Groups.each(attribute, cuts, values);
        Map<Integer, Integer> ranks = new HashMap<>();
        List<Field> items = list.list();
        for (int rank = 0; rank < items.size(); rank++) {
            Field item = items.get(rank);
            for (int member : members(each, item)) {
                if (ranks.put(member, rank) != null) {
                    throw list.problem(
                            "An order of " + names.name(attribute) + " may list each of its values only once.");
                }
            }
        }
        // As in the paper, anything else comes after an order that has a place for every value and no ties.
        boolean plain = ranks.size() == items.size() && ranks.size() == each.bands() + values;
        for (int value = 0; value < values; value++) {
            Integer rank = ranks.get(names.rangeOf(attribute, value));
            if (names.rangeOf(attribute, value) >= 0
                    && rank != null
                    && ranks.putIfAbsent(each.bands() + value, rank) == null) {
                plain = true;
            }
        }
        boolean complete = each.members(names.domain()).allMatch(ranks::containsKey);
        double others = othersAfter || (complete && !ranks.containsKey(Groups.REST) && (plain || inTable))
                ? Double.NaN
                : ranks.containsKey(Groups.REST) ? ranks.get(Groups.REST) : complete ? items.size() - 1 : items.size();
        return LocalPreference.ranking(
                attribute, cuts, values, member -> ranks.containsKey(member) ? ranks.get(member) : others);
    }

    /** An item of an order: one member, a list of those that tie, or the places of values in their attribute's list. */
    private int[] members(Groups each, Field item) {
        if (item.json().isObject() && each.bands() == 0) {
            return item.only(PLACES)
                    .get(PLACES)
                    .allBetween(0, names.domain().get(each.attribute()).size() - 1);
        }
        return (item.json().isArray() ? item.list() : List.of(item))
                .stream().mapToInt(tied -> names.member(each, tied)).toArray();
    }
}
