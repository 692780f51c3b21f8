package org.plpexplorer.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.data.ColumnCells;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Words;
import picocli.CommandLine.Option;

/** The options that keep only some rows of a ranking. */
final class ShortlistOptions {
    private static final Pattern MUST_HAVE = Pattern.compile("(.+?)(<=|>=|!=|==?|<|>)(.*)");

    @Option(
            names = "--only",
            paramLabel = "MUST-HAVE",
            description = "Leave out other rows: 'Price<=13000', 'Fuel!=Diesel', 'Make=Honda,Toyota'. May be repeated.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--top", paramLabel = "N", description = "Keep only the first N rows.")
    private @Nullable Integer top;

    OptionalInt top() {
        if (top != null && top < 1) {
            throw new BadInputException("--top must be 1 or more.");
        }
        return top == null ? OptionalInt.empty() : OptionalInt.of(top);
    }

    /** With these must-haves beside those that it has from a project. */
    Dataset applyTo(Dataset dataset) {
        return dataset.withMustHaves(Stream.concat(
                        dataset.mustHaves().stream(), only.stream().map(text -> mustHave(text, dataset)))
                .toList());
    }

    static ColumnCells column(Dataset dataset, String heading) {
        List<String> headings =
                dataset.source().table().columns().stream().map(Column::name).toList();
        return ColumnCells.of(dataset, heading)
                .orElseThrow(() -> new BadInputException("There is no column \"%s\". The columns are %s."
                        .formatted(
                                heading.strip(),
                                Words.list(headings.isEmpty() ? dataset.domain().names() : headings))));
    }

    private static MustHave mustHave(String text, Dataset dataset) {
        Matcher parts = MUST_HAVE.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException("\"" + text
                    + "\" is no must-have. Write a column, one of < <= > >= = !=, and a value, all in quotes.");
        }
        ColumnCells cells = column(dataset, parts.group(1));
        MustHave.Relation relation = Arrays.stream(MustHave.Relation.values())
                .filter(one -> one.sign().equals(parts.group(2)))
                .findFirst()
                .orElse(MustHave.Relation.ONE_OF);
        String right = parts.group(3).strip();
        if (relation.isLimit()) {
            cells.limit(right);
            return new MustHave(cells.name(), relation, List.of(right));
        }
        // A value that the model knows may be absent this time. Any other is a slip, which would let wrong rows
        // through.
        int attribute = dataset.domain().find(cells.name());
        List<String> values = cells.valuesWith(
                attribute < 0 ? List.of() : dataset.domain().get(attribute).values());
        Set<String> keys = values.stream().map(Words::key).collect(Collectors.toSet());
        Predicate<String> known = value -> keys.contains(Words.key(value))
                || value.strip().equals(Attribute.EMPTY)
                || !Double.isNaN(cells.parse(value));
        List<String> listed = Typed.items(right.isEmpty() ? Attribute.EMPTY : right, known).stream()
                .map(String::strip)
                .toList();
        listed.stream().filter(known.negate()).findFirst().ifPresent(slip -> {
            throw new BadInputException(
                    "%s has no value \"%s\". Its values are %s.".formatted(cells.name(), slip, Words.list(values)));
        });
        return new MustHave(cells.name(), relation, listed);
    }
}
