package org.plpexplorer.io.read.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.io.read.study.StudyHints.Layout;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Finds a study with a row for each alternative. It tries ways to divide the rows into tasks, until some column picks
 * one row of each task. The less the headings say, the more exactly the cells must fit.
 */
final class AlternativeRows {
    /** With fewer tasks the cells could fit by chance, unless the headings agree. */
    private static final int FEW_TASKS = 12;

    /** The share of tasks that may have slips in a table that is known to be a study. */
    static final double SLIPS = 0.02;

    /** Where headings name the tasks, people may have declined or skipped all but this share. */
    private static final double LEAST_ANSWERED = 0.2;

    private static final int LOOKED_AT = 2_000;
    private static final int LARGEST_BLOCK = 12;

    private final Sheet sheet;
    private final StudyHints hints;
    private final Map<Integer, Partition> partitions = new HashMap<>();
    private final Map<Integer, Long> marked = new HashMap<>();

    /**
     * One way to part the rows.
     *
     * @param column the column that it comes from, or -1
     * @param headed whether the user or a heading speaks for it
     */
    private record Way(Partition tasks, int column, boolean headed) {}

    private record Fit(int chosen, Way way, Picks picks) {}

    AlternativeRows(Sheet sheet, StudyHints hints) {
        this.sheet = sheet;
        this.hints = hints;
    }

    Optional<Study> find(Progress progress) {
        List<Integer> called = hints.chosen() >= 0 ? List.of(hints.chosen()) : headed(Jargon.CHOSEN);
        List<Integer> answers = headed(Jargon.ANSWER).stream()
                .filter(column -> sheet.column(column).entries() <= LOOKED_AT)
                .toList();
        List<Integer> marks = columns(Picks::holdsMarks);
        boolean any = !called.isEmpty() || !marks.isEmpty() || !answers.isEmpty();
        List<Way> ways = any ? ways(!called.isEmpty() || !Collections.disjoint(answers, marks), progress) : List.of();
        List<Fit> fits = fits(called, ways, true, progress);
        if (fits.isEmpty() && hints.chosen() < 0) {
            fits = fits(answers, ways, false, progress);
        }
        if (fits.isEmpty() && called.isEmpty()) {
            fits = exactFits(marks, ways, progress);
        }
        if (fits.size() > 1) {
            return ask("each of %s picks one row in every task. Say which holds the choices"
                    .formatted(Words.list(
                            fits.stream().map(fit -> quoted(fit.chosen())).toList())));
        }
        return fits.isEmpty() ? doubt(called) : Optional.of(tidied(fits.get(0)));
    }

    private Study tidied(Fit fit) {
        Partition tasks = fit.way().tasks();
        int person = Respondents.column(sheet, tasks, hints, fit.way().column(), fit.chosen());
        int column = fit.way().column();
        boolean told = column >= 0
                && tasks.refines(by(column))
                && (person < 0 ? by(column) : by(person).and(by(column))).count() >= tasks.count();
        return new Neatening(sheet, tasks, fit.picks(), fit.chosen(), told ? column : -1, person)
                .study(Layout.ALTERNATIVES);
    }

    private Optional<Study> doubt(List<Integer> called) {
        boolean repeats = Stream.of(Jargon.TASK, Jargon.PERSON)
                .flatMap(term -> headed(term).stream())
                .anyMatch(this::repeats);
        if (!called.isEmpty() && (hints.insists() || repeats)) {
            return ask("%s does not pick one row of each task. Say which column tells the tasks apart"
                    .formatted(quoted(called.get(0))));
        }
        boolean tasks = headed(Jargon.SURE_TASK).stream().anyMatch(this::repeats)
                || (headed(Jargon.TASK).stream().anyMatch(this::repeats)
                        && !headed(Jargon.ALTERNATIVE).isEmpty());
        return tasks || hints.insists()
                ? ask("no column picks one row of each task. Say which holds the choices")
                : Optional.empty();
    }

    private Optional<Study> ask(String doubt) {
        Map<Integer, Role> roles = new HashMap<>();
        headed(Jargon.PERSON).stream()
                .filter(this::repeats)
                .findFirst()
                .ifPresent(column -> roles.put(column, Role.PERSON));
        headed(Jargon.TASK).stream()
                .filter(this::repeats)
                .findFirst()
                .ifPresent(column -> roles.put(column, Role.GROUP));
        return Optional.of(new Study.Unclear(
                "%s may be a choice study, but %s, or that the table holds ratings.".formatted(sheet.file(), doubt),
                roles));
    }

    /** @param called whether a heading speaks of an answer, so that tasks with no column of their own are looked for */
    private List<Way> ways(boolean called, Progress progress) {
        List<Integer> people =
                hints.person() >= 0 ? List.of(hints.person()) : headed(Jargon.PERSON, Jargon.MAYBE_PERSON);
        List<Integer> tasks = hints.task() >= 0 ? List.of(hints.task()) : headed(Jargon.TASK, Jargon.MAYBE_PERSON);
        List<Way> ways = new ArrayList<>();
        for (int task : tasks) {
            ways.add(new Way(by(task), task, true));
            people.stream()
                    .filter(person -> person != task)
                    .forEach(person -> ways.add(new Way(by(person).and(by(task)), task, true)));
            ways.add(new Way(by(task).runs(), task, true));
        }
        if (hints.task() < 0) {
            headed(Jargon.ALTERNATIVE)
                    .forEach(column -> ways.add(new Way(by(column).rounds(), -1, true)));
            people.forEach(person -> ways.add(new Way(by(person), person, false)));
            for (int column : columns(cells -> cells.entries() > 2 && comesInRuns(cells))) {
                progress.check();
                ways.add(new Way(by(column), column, false));
                ways.add(new Way(by(column).runs(), column, false));
            }
            if (called) {
                columns(cells -> cells.entries() <= LARGEST_BLOCK && !cells.isNumeric() && !Picks.holdsMarks(cells))
                        .forEach(column -> ways.add(new Way(by(column).rounds(), -1, false)));
                IntStream.rangeClosed(2, LARGEST_BLOCK)
                        .filter(size -> sheet.rows() % size == 0)
                        .forEach(size -> ways.add(
                                new Way(Partition.stretches(sheet.rows(), row -> row % size == 0), -1, false)));
            }
        }
        ways.removeIf(way -> 3L * way.tasks().count() > 2L * sheet.rows());
        return ways;
    }

    /** For each column its best way, if one is good enough. */
    private List<Fit> fits(List<Integer> columns, List<Way> ways, boolean called, Progress progress) {
        List<Fit> fits = new ArrayList<>();
        for (int column : columns) {
            Fit best = null;
            for (Way way : ways) {
                progress.check();
                if (way.column() == column || !(way.headed() || isAsOftenMarked(column, way))) {
                    continue;
                }
                Fit fit = new Fit(column, way, Picks.read(sheet.table(), column, way.tasks()));
                if (isGood(fit, called)
                        && (best == null || fit.picks().made() > best.picks().made())) {
                    best = fit;
                    if (fit.picks().made() == way.tasks().count()) {
                        break;
                    }
                }
            }
            Optional.ofNullable(best).ifPresent(fits::add);
        }
        return fits;
    }

    /** If no heading suggests a choice, only a column that marks exactly one row of every task will do. */
    private List<Fit> exactFits(List<Integer> marks, List<Way> ways, Progress progress) {
        return fits(
                marks,
                ways.stream()
                        .filter(way -> way.tasks().count() >= FEW_TASKS || hints.insists())
                        .map(way -> new Way(way.tasks(), way.column(), false))
                        .toList(),
                false,
                progress);
    }

    private boolean isAsOftenMarked(int column, Way way) {
        return way.tasks().count()
                == marked.computeIfAbsent(column, key -> {
                    Column cells = sheet.column(column);
                    return Picks.holdsMarks(cells)
                            ? IntStream.range(0, cells.size())
                                    .filter(Picks.where(cells, Jargon.YES::fits))
                                    .count()
                            : -1;
                });
    }

    private boolean isGood(Fit fit, boolean called) {
        int tasks = fit.way().tasks().count();
        Picks picks = fit.picks();
        boolean headed = fit.way().headed();
        boolean fitting = headed
                ? picks.count(Picks.UNCLEAR) <= SLIPS * tasks && picks.made() >= LEAST_ANSWERED * tasks
                : picks.made() == tasks;
        if (called) {
            return fitting && tasks >= (hints.insists() ? 1 : headed ? 2 : FEW_TASKS / 2);
        }
        return fitting && (tasks >= FEW_TASKS || hints.insists()) && varies(fit);
    }

    /** A table of all combinations also has one "yes" in each stretch, but always at the same place. */
    private static boolean varies(Fit fit) {
        Partition tasks = fit.way().tasks();
        int[] picks = fit.picks().ofTask();
        Map<Integer, Long> places = IntStream.range(0, picks.length)
                .filter(task -> picks[task] >= 0)
                .mapToObj(task -> Arrays.binarySearch(tasks.rowsOf(task), picks[task]))
                .collect(Collectors.groupingBy(place -> place, Collectors.counting()));
        return Collections.max(places.values()) < 0.95 * fit.picks().made();
    }

    private boolean repeats(int column) {
        return by(column).count() > 2 && 2 * by(column).count() <= sheet.rows();
    }

    /** In the first rows, at least every other cell repeats the one above. */
    private static boolean comesInRuns(Column cells) {
        int rows = Math.min(cells.size(), LOOKED_AT);
        return 2
                        * IntStream.range(1, rows)
                                .filter(row -> cells.entryOf(row) == cells.entryOf(row - 1))
                                .count()
                >= rows - 1;
    }

    private Partition by(int column) {
        return partitions.computeIfAbsent(column, key -> Partition.by(sheet.column(column)));
    }

    private List<Integer> headed(Jargon... terms) {
        return columns(cells -> Stream.of(terms).anyMatch(term -> term.heads(cells)));
    }

    private List<Integer> columns(Predicate<Column> test) {
        return IntStream.range(0, sheet.width())
                .filter(column -> test.test(sheet.column(column)))
                .boxed()
                .toList();
    }

    private String quoted(int column) {
        return Sheet.quoted(sheet.column(column).name());
    }
}
