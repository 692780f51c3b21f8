package org.plpexplorer.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plpexplorer.io.read.Recoding;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Condition;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.table.Words;

/** Reads outcomes and orders as people type them. Names may hold commas, as "under 15,000" does. */
record Typed(Domain domain) {
    /** From "Attr=value,Attr=value". A number stands for the range that holds it. */
    Outcome outcome(String text) {
        String names = domain.names().stream().map(Pattern::quote).collect(joining("|"));
        Matcher matcher =
                Pattern.compile("(?iu)(?:^|,)\\s*(" + names + ")\\s*=").matcher(text);
        List<MatchResult> starts = matcher.results().toList();
        if (starts.isEmpty() || starts.get(0).start() > 0) {
            domain.indexOf(text.split("=", -1)[0]);
            throw new BadInputException("\"" + text + "\" is not an outcome. Write Attribute=value,Attribute=value.");
        }
        int[] values = new int[domain.size()];
        Arrays.fill(values, Condition.ANY);
        for (int i = 0; i < starts.size(); i++) {
            int attribute = domain.indexOf(starts.get(i).group(1));
            if (values[attribute] != Condition.ANY) {
                throw new BadInputException(
                        "\"" + text + "\" gives " + domain.get(attribute).name() + " twice.");
            }
            values[attribute] = value(
                    domain.get(attribute),
                    text.substring(
                            starts.get(i).end(),
                            i + 1 < starts.size() ? starts.get(i + 1).start() : text.length()));
        }
        List<String> missing = IntStream.range(0, values.length)
                .filter(a -> values[a] == Condition.ANY)
                .mapToObj(a -> domain.get(a).name())
                .toList();
        if (!missing.isEmpty()) {
            throw new BadInputException("\"" + text + "\" has no value for " + Words.list(missing) + ".");
        }
        return Outcome.of(values);
    }

    /** From "Attr=best,...,worst". */
    LocalPreference preference(String text) {
        String[] sides = text.split("=", 2);
        int index = domain.indexOf(sides[0]);
        Attribute attribute = domain.get(index);
        ToIntFunction<String> finder = attribute.finder();
        int[] values =
                items(sides.length < 2 ? "" : sides[1], name -> finder.applyAsInt(name) != Attribute.UNSEEN).stream()
                        .mapToInt(finder)
                        .toArray();
        if (values.length != attribute.size()
                || Arrays.stream(values)
                                .filter(v -> v != Attribute.UNSEEN)
                                .distinct()
                                .count()
                        != values.length) {
            throw new BadInputException(
                    "\"%s\" must list each value of %s once: %s.".formatted(text, attribute.name(), labels(attribute)));
        }
        return new LocalPreference(index, Order.of(values));
    }

    /** From "Attr,Attr". */
    List<Integer> attributes(String text) {
        Set<String> known = domain.names().stream().map(Words::key).collect(Collectors.toSet());
        return items(text, name -> known.contains(Words.key(name))).stream()
                .map(domain::indexOf)
                .toList();
    }

    /** Splits at commas, taking the longest known name at each point. */
    private static List<String> items(String text, Predicate<String> known) {
        List<String> pieces = List.of(text.split(",", -1));
        List<String> items = new ArrayList<>();
        for (int from = 0, to; from < pieces.size(); from = to) {
            to = Math.min(pieces.size(), from + 8);
            while (to > from + 1 && !known.test(String.join(",", pieces.subList(from, to)))) {
                to--;
            }
            items.add(String.join(",", pieces.subList(from, to)));
        }
        return items;
    }

    private int value(Attribute attribute, String text) {
        int value = Recoding.valueOf(text, attribute);
        if (value == Attribute.UNSEEN) {
            Matcher stray = Pattern.compile(",([^,=]+)=").matcher(text);
            if (stray.find()) {
                domain.indexOf(stray.group(1));
            }
            throw new BadInputException("%s has no value \"%s\". Its values are %s."
                    .formatted(attribute.name(), text.strip(), labels(attribute)));
        }
        return value;
    }

    private static String labels(Attribute attribute) {
        return Words.list(Order.natural(attribute.size()).labels(attribute));
    }
}
