package org.plpexplorer.io.cases;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.cases.space.Catalogue;
import org.plpexplorer.cases.space.Combinations;
import org.plpexplorer.cases.space.Distance;
import org.plpexplorer.cases.space.ItemLists;
import org.plpexplorer.cases.space.Rankings;
import org.plpexplorer.cases.space.Setting;
import org.plpexplorer.cases.space.SolutionSpace;
import org.plpexplorer.cases.space.Subsets;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Words;

/** Works out a solution space from how its solutions are written, or from a table that lists them. */
final class SpaceFinder {
    private static final ItemLists LISTS = new ItemLists(List.of());

    private SpaceFinder() {}

    /** A table with one outcome in each row. Columns of many numbers are cut into ranges, as for trees. */
    static Catalogue listed(Sheet sheet, Consumer<Note> notes) {
        Draft draft = Draft.of(sheet);
        NamedRows rows = NamedRows.of(sheet, NamedRows.guess(draft));
        List<Outcomes> coded = Arrays.stream(draft.columnsOf(Role.ATTRIBUTE))
                .filter(column -> column != rows.column())
                .mapToObj(column -> draft.codings()
                        .get(column)
                        .apply(draft.profiles().get(column))
                        .asValues())
                .toList();
        if (coded.isEmpty()) {
            return named(rows.names());
        }
        Domain domain =
                new Domain(coded.stream().map(one -> one.domain().get(0)).toList());
        Outcomes outcomes = Outcomes.joined(domain, coded);
        notes.accept(Note.of(
                "The solutions of %s are described by %s.".formatted(sheet.file(), Words.list(domain.names()))));
        return new Catalogue(
                domain,
                IntStream.range(0, sheet.rows())
                        .mapToObj(row -> new Catalogue.Entry(rows.names().get(row), outcomes.get(row)))
                        .toList());
    }

    /** The space of some different texts. What is null is guessed. */
    static SolutionSpace of(List<String> texts, @Nullable SolutionKind kind, @Nullable Distance distance) {
        List<List<String>> parts = texts.stream().map(LISTS::split).toList();
        List<String> items = distinct(parts.stream().flatMap(List::stream));
        return switch (kind == null ? guess(texts, parts, items, distance) : kind) {
            case SETS -> new Subsets(items, Objects.requireNonNullElse(distance, Distance.HAMMING));
            case RANKINGS -> new Rankings(items, Objects.requireNonNullElse(distance, Distance.KENDALL));
            case OUTCOMES -> areSettings(texts) ? combinations(texts) : named(distinct(texts.stream()));
        };
    }

    private static SolutionKind guess(
            List<String> texts, List<List<String>> parts, List<String> items, @Nullable Distance distance) {
        if (distance == Distance.F || distance == Distance.JACCARD) {
            return SolutionKind.SETS;
        }
        if (distance == Distance.KENDALL || distance == Distance.FOOTRULE) {
            return SolutionKind.RANKINGS;
        }
        if (areSettings(texts) || parts.stream().allMatch(names -> names.size() == 1)) {
            return SolutionKind.OUTCOMES;
        }
        boolean ordered = texts.stream().anyMatch(text -> text.contains(">"))
                || parts.stream().allMatch(names -> names.size() == items.size());
        return ordered ? SolutionKind.RANKINGS : SolutionKind.SETS;
    }

    private static boolean areSettings(List<String> texts) {
        return texts.stream().allMatch(text -> text.contains("="));
    }

    /** In order of appearance, each in its first spelling. */
    private static List<String> distinct(Stream<String> names) {
        return List.copyOf(
                names.collect(Collectors.toMap(Words::key, name -> name, (first, later) -> first, LinkedHashMap::new))
                        .values());
    }

    private static Combinations combinations(List<String> texts) {
        Map<String, List<Setting>> byAttribute = texts.stream()
                .flatMap(text -> Setting.parseAll(text).stream())
                .collect(Collectors.groupingBy(
                        setting -> Words.key(setting.name()), LinkedHashMap::new, Collectors.toList()));
        return new Combinations(new Domain(byAttribute.values().stream()
                .map(settings -> new Attribute(
                        settings.get(0).name(), distinct(settings.stream().map(Setting::value))))
                .toList()));
    }

    /** Solutions of which only the names are known, so that any two are equally far apart. */
    private static Catalogue named(List<String> names) {
        return new Catalogue(
                Domain.of(new Attribute("Solution", names)),
                IntStream.range(0, names.size())
                        .mapToObj(i -> new Catalogue.Entry(names.get(i), Outcome.of(i)))
                        .toList());
    }
}
