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
import org.plpexplorer.data.CellReader;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Groups;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.table.Words;

/** Reads outcomes and orders as people type them. Names may hold commas, as "under 15,000" does. */
record Typed(Domain domain) {
    /** From "Attr=value,Attr=value". The name of a range stands for a number in it. */
    Outcome outcome(String text) {
        String names = domain.names().stream().map(Pattern::quote).collect(joining("|"));
        Matcher matcher =
                Pattern.compile("(?iu)(?:^|,)\\s*(" + names + ")\\s*=").matcher(text);
        List<MatchResult> starts = matcher.results().toList();
        if (starts.isEmpty() || starts.get(0).start() > 0) {
            domain.indexOf(text.split("=", -1)[0]);
            throw new BadInputException("\"" + text + "\" is not an outcome. Write Attribute=value,Attribute=value.");
        }
        Outcome outcome = domain.typical(new int[domain.size()]);
        boolean[] given = new boolean[domain.size()];
        for (int i = 0; i < starts.size(); i++) {
            int attribute = domain.indexOf(starts.get(i).group(1));
            if (given[attribute]) {
                throw new BadInputException(
                        "\"" + text + "\" gives " + domain.get(attribute).name() + " twice.");
            }
            given[attribute] = true;
            outcome = with(
                    outcome,
                    attribute,
                    text.substring(
                            starts.get(i).end(),
                            i + 1 < starts.size() ? starts.get(i + 1).start() : text.length()));
        }
        List<String> missing = IntStream.range(0, given.length)
                .filter(a -> !given[a])
                .mapToObj(a -> domain.get(a).name())
                .toList();
        if (!missing.isEmpty()) {
            throw new BadInputException("\"" + text + "\" has no value for " + Words.list(missing) + ".");
        }
        return outcome;
    }

    /** From "Attr=best,...,worst". */
    LocalPreference preference(String text) {
        String[] sides = text.split("=", 2);
        int index = domain.indexOf(sides[0]);
        Attribute attribute = domain.get(index);
        Groups question = domain.question(index);
        ToIntFunction<String> finder =
                name -> CellReader.typed(domain.typical(new int[domain.size()]), domain, index, name)
                        .map(question::groupOf)
                        .orElse(Attribute.UNSEEN);
        int[] values =
                items(sides.length < 2 ? "" : sides[1], name -> finder.applyAsInt(name) != Attribute.UNSEEN).stream()
                        .mapToInt(finder)
                        .toArray();
        if (values.length != question.size()
                || Arrays.stream(values)
                                .filter(v -> v != Attribute.UNSEEN)
                                .distinct()
                                .count()
                        != values.length) {
            throw new BadInputException(
                    "\"%s\" must list each value of %s once: %s.".formatted(text, attribute.name(), labels(index)));
        }
        return new LocalPreference(question, Order.of(values));
    }

    /** From "Attr,Attr". */
    List<Integer> attributes(String text) {
        Set<String> known = domain.names().stream().map(Words::key).collect(Collectors.toSet());
        return items(text, name -> known.contains(Words.key(name))).stream()
                .map(domain::indexOf)
                .toList();
    }

    /** Splits at commas, taking the longest known name at each point. */
    static List<String> items(String text, Predicate<String> known) {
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

    private Outcome with(Outcome outcome, int index, String text) {
        return CellReader.typed(outcome, domain, index, text).orElseThrow(() -> {
            Matcher stray = Pattern.compile(",([^,=]+)=").matcher(text);
            if (stray.find()) {
                domain.indexOf(stray.group(1));
            }
            Attribute attribute = domain.get(index);
            return new BadInputException(
                    attribute.isNumeric()
                            ? "%s is a number, and \"%s\" is none.".formatted(attribute.name(), text.strip())
                            : "%s has no value \"%s\". Its values are %s."
                                    .formatted(attribute.name(), text.strip(), labels(index)));
        });
    }

    private String labels(int attribute) {
        return Words.list(LocalPreference.asListed(domain.question(attribute)).labels(domain));
    }
}
