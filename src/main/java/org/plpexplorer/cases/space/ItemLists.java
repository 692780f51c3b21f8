package org.plpexplorer.cases.space;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.table.Words;

/** Lists of names in one piece of text, such as "tent, boots" or "train > bus". */
public final class ItemLists {
    /** How the empty list is written. */
    public static final String NOTHING = "(nothing)";

    private static final String MARKS = ",;|>";

    private final String marks;

    /** Lists of these names: any mark that none of them holds separates them. */
    public ItemLists(List<String> names) {
        String all = String.join("", names);
        marks = MARKS.chars()
                        .filter(mark -> all.indexOf(mark) < 0)
                        .mapToObj(Character::toString)
                        .collect(joining()) + "\n";
    }

    public List<String> split(String text) {
        return Collections.list(new StringTokenizer(text, marks)).stream()
                .map(part -> part.toString().strip())
                .filter(part -> !part.isEmpty() && !Words.key(part).equals(NOTHING))
                .toList();
    }

    String join(List<String> names) {
        return names.isEmpty() ? NOTHING : String.join(marks.charAt(0) + " ", names);
    }

    String joinInOrder(List<String> names) {
        return marks.contains(">") ? String.join(" > ", names) : join(names);
    }

    /** A domain with one attribute for each item, all with the same values. */
    static Domain domain(List<String> items, List<String> values, int fewest, int most) {
        if (items.size() < fewest || items.size() > most) {
            throw new BadInputException("The solutions are made of %s; there must be between %d and %d."
                    .formatted(Words.count(items.size(), "item"), fewest, most));
        }
        return new Domain(
                items.stream().map(item -> new Attribute(item, values)).toList());
    }

    /** The items that a text names, as attributes of such a domain. */
    int[] items(String text, Domain domain) {
        List<String> names = domain.names();
        List<String> keys = names.stream().map(Words::key).toList();
        return split(text).stream()
                .mapToInt(name -> {
                    int item = keys.indexOf(Words.key(name));
                    if (item < 0) {
                        throw new BadInputException(
                                "There is no item \"%s\". The items are %s.".formatted(name, Words.list(names)));
                    }
                    return item;
                })
                .toArray();
    }
}
