package org.plpexplorer.io.read.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.io.read.study.StudyHints.Layout;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Spelling;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Finds a study with a row for each task: families of headings, and a column whose cells name or number their
 * alternatives. It is then given a row for each alternative.
 */
final class TaskRows {
    private static final int MOST_WAYS = 20;
    private static final int FEW_TASKS = 12;

    /** By how many standard errors the chosen must differ from the others, where no heading speaks of a choice. */
    private static final double BEYOND_CHANCE = 5;

    private final Sheet sheet;
    private final StudyHints hints;

    /**
     * The choices that one column, or one family of marks, gives.
     *
     * @param column -1 for a family
     * @param ofRow an alternative, or one of the constants of {@link Picks}
     * @param byOrder whether numbers were matched with names by the order of the columns
     */
    private record Answers(Families way, int column, String heading, int[] ofRow, boolean byOrder) {}

    TaskRows(Sheet sheet, StudyHints hints) {
        this.sheet = sheet;
        this.hints = hints;
    }

    Optional<Study> find(Progress progress) {
        List<Families> ways = sheet.hasHeader()
                ? Families.in(sheet.table()).stream().limit(MOST_WAYS).toList()
                : List.of();
        // A table may have thousands of columns of 0 and 1, and those name no alternatives.
        int[] asking = IntStream.range(0, ways.isEmpty() ? 0 : sheet.width())
                .filter(column -> hints.chosen() < 0 ? mayHoldChoices(sheet.column(column)) : hints.chosen() == column)
                .toArray();
        List<Answers> found = new ArrayList<>();
        for (Families way : ways) {
            progress.check();
            found.addAll(answers(way, asking));
        }
        Optional<Answers> best = found.stream()
                .min(Comparator.comparing(answers -> !isCalled(answers.heading())))
                .flatMap(first -> found.stream()
                        .filter(other -> other.column() == first.column()
                                && other.way().members().equals(first.way().members())
                                && first.way()
                                        .alternatives()
                                        .containsAll(other.way().alternatives()))
                        .min(Comparator.comparing(this::withheld)
                                .thenComparing(other -> -other.way().inOrder())));
        if (best.isPresent()) {
            return Optional.of(reshaped(best.get()));
        }
        // Dummy columns such as brand_a and brand_b are families too, so a row for each alternative is tried first.
        return IntStream.range(0, sheet.width())
                .filter(column -> !ways.isEmpty()
                        && ways.get(0).complete().size() > 1
                        && isCalled(sheet.column(column).name()))
                .mapToObj(column -> new AlternativeRows(sheet, hints)
                        .find(progress)
                        .filter(Study.Found.class::isInstance)
                        .orElseGet(() -> new Study.Unclear(
                                "%s may be a choice study, but the cells of %s do not say which of %s was chosen. Write those names there, or say that the table holds ratings."
                                        .formatted(
                                                sheet.file(),
                                                Sheet.quoted(
                                                        sheet.column(column).name()),
                                                Words.list(ways.get(0).alternatives())))))
                .findFirst();
    }

    private boolean isCalled(String heading) {
        return hints.chosen() >= 0 ? heading.equals(sheet.column(hints.chosen()).name()) : Jargon.CHOSEN.fits(heading);
    }

    private static boolean mayHoldChoices(Column cells) {
        return !Picks.holdsMarks(cells)
                || Stream.of(Words.ofHeading(cells.name()).split(" ", -1)).anyMatch(Jargon.CHOSEN::fits);
    }

    private List<Answers> answers(Families way, int[] asking) {
        List<Answers> found = new ArrayList<>();
        way.columns().forEach((attribute, family) -> {
            if (hints.chosen() < 0
                    && Jargon.CHOSEN.fits(attribute)
                    && !family.contains(-1)
                    && way.columns().size() > 1) {
                found.add(new Answers(way, -1, attribute, marked(family), false));
            }
        });
        Set<Integer> members = way.members();
        for (int column : asking) {
            Column cells = sheet.column(column);
            if ((!members.contains(column) || chosenIn(cells.name(), way) >= 0)
                    && cells.entries() <= 2 * way.alternatives().size() + 4) {
                found.add(read(way, column));
            }
        }
        found.removeIf(answers -> !isSound(answers));
        return found;
    }

    private int[] marked(List<Integer> family) {
        List<IntPredicate> yes = family.stream()
                .map(column -> Picks.where(sheet.column(column), Jargon.YES::fits))
                .toList();
        return IntStream.range(0, sheet.rows())
                .map(row -> {
                    int[] picked = IntStream.range(0, yes.size())
                            .filter(i -> yes.get(i).test(row))
                            .toArray();
                    return picked.length == 1 ? picked[0] : picked.length == 0 ? Picks.DECLINED : Picks.UNCLEAR;
                })
                .toArray();
    }

    /** Which of two alternatives a heading such as "chose_A" asks about, or -1. */
    private static int chosenIn(String heading, Families way) {
        String words = Words.ofHeading(heading);
        int last = words.lastIndexOf(' ');
        return last > 0 && way.alternatives().size() == 2 && Jargon.CHOSEN.fits(words.substring(0, last))
                ? named(words.substring(last + 1), way.alternatives())
                : -1;
    }

    private Answers read(Families way, int column) {
        Column cells = sheet.column(column);
        List<String> names = way.alternatives();
        int asked = Picks.holdsMarks(cells) ? chosenIn(cells.name(), way) : -1;
        List<String> entries =
                IntStream.range(0, cells.entries()).mapToObj(cells::entry).toList();
        boolean byOrder = asked < 0 && entries.stream().noneMatch(cell -> named(cell, names) >= 0);
        int[] ofEntry = entries.stream()
                .mapToInt(cell -> {
                    if (Jargon.isBlank(cell)) {
                        return Picks.UNANSWERED;
                    }
                    if (asked >= 0) {
                        return Jargon.YES.fits(cell) ? asked : 1 - asked;
                    }
                    int alternative = byOrder ? placeOf(cell) - 1 : named(cell, names);
                    if (alternative >= 0 && alternative < names.size()) {
                        return alternative;
                    }
                    return Picks.declines(cell, names.size()) ? Picks.DECLINED : Picks.UNCLEAR;
                })
                .toArray();
        return new Answers(
                way,
                column,
                asked >= 0 && hints.chosen() < 0 ? "chosen" : cells.name(),
                IntStream.range(0, sheet.rows())
                        .map(row -> ofEntry[cells.entryOf(row)])
                        .toArray(),
                byOrder);
    }

    /** The alternative that a cell names: "bus", or "Option 2" for price2 and for alt2.price. */
    private static int named(String cell, List<String> names) {
        String words = Words.ofHeading(Values.clean(cell));
        int number = Jargon.numberIn(cell);
        List<Predicate<String>> tests = List.of(
                name -> Words.ofHeading(name).equals(words),
                name -> number >= 0 && Jargon.PLACE.fits(name) && Jargon.numberIn(name) == number,
                name -> Jargon.PLACE.fits(cell)
                        && Jargon.PLACE.fits(name)
                        && lastWord(name).equals(lastWord(cell)));
        return tests.stream()
                .flatMapToInt(test -> IntStream.range(0, names.size()).filter(i -> test.test(names.get(i))))
                .findFirst()
                .orElse(-1);
    }

    private static String lastWord(String text) {
        String words = Words.ofHeading(text);
        return words.substring(words.lastIndexOf(' ') + 1);
    }

    /** From 1, for "2" or "B". */
    private static int placeOf(String cell) {
        return Jargon.PLACE.fits(cell) && lastWord(cell).matches("[a-h]")
                ? lastWord(cell).charAt(0) - 'a' + 1
                : Jargon.numberIn(cell);
    }

    private boolean isSound(Answers answers) {
        Picks picks = new Picks(answers.ofRow());
        long different = Arrays.stream(answers.ofRow())
                .filter(pick -> pick >= 0)
                .distinct()
                .count();
        int alternatives = answers.way().alternatives().size();
        // With only 0 and 1 for two alternatives, nothing says which is which.
        if (different < 2 || picks.count(Picks.UNCLEAR) > AlternativeRows.SLIPS * sheet.rows()) {
            return false;
        }
        if (isCalled(answers.heading())) {
            return !answers.byOrder() || 2 * different > alternatives;
        }
        boolean words = !sheet.column(answers.column()).isNumeric() && !answers.byOrder();
        return sheet.rows() >= FEW_TASKS
                && (words
                        ? 2 * picks.made() > sheet.rows()
                                && 2 * different > alternatives
                                && (answers.way().complete().size() > 1 || followsValues(answers))
                        : different == alternatives
                                && answers.way().complete().size() > 1
                                && (Jargon.ANSWER.fits(answers.heading()) || !answers.byOrder())
                                && followsValues(answers));
    }

    /** Whether the chosen alternative tends to be lower or higher in some attribute than the others of its row. */
    private boolean followsValues(Answers answers) {
        return answers.way().complete().stream().anyMatch(family -> {
            double[] leads = IntStream.range(0, sheet.rows())
                    .filter(row -> answers.ofRow()[row] >= 0)
                    .mapToDouble(row -> {
                        double own =
                                sheet.column(family.get(answers.ofRow()[row])).number(row);
                        return family.stream()
                                .mapToDouble(column ->
                                        Math.signum(own - sheet.column(column).number(row)))
                                .sum();
                    })
                    .filter(Double::isFinite)
                    .toArray();
            return Math.abs(Arrays.stream(leads).sum())
                    > BEYOND_CHANCE
                            * Math.sqrt(Arrays.stream(leads)
                                    .map(lead -> lead * lead)
                                    .sum());
        });
    }

    /** How often the chosen alternative was not available, which shows a wrong order. */
    private long withheld(Answers answers) {
        return answers.way().columns().entrySet().stream()
                .filter(family -> Jargon.AVAILABLE.fits(family.getKey())
                        && !family.getValue().contains(-1))
                .mapToLong(family -> IntStream.range(0, sheet.rows())
                        .filter(row -> answers.ofRow()[row] >= 0
                                && sheet.column(family.getValue().get(answers.ofRow()[row]))
                                                .number(row)
                                        == 0)
                        .count())
                .sum();
    }

    private Study reshaped(Answers answers) {
        Families way = answers.way();
        int size = way.alternatives().size();
        Map<String, List<Integer>> attributes = new LinkedHashMap<>(way.columns());
        attributes
                .entrySet()
                .removeIf(family -> answers.column() < 0
                        ? family.getKey().equals(answers.heading())
                        : family.getValue().contains(answers.column()));
        int[] offered = offered(answers, attributes.values());
        int[] from = Arrays.stream(offered).map(place -> place / size).toArray();
        Reshaping wide = new Reshaping(sheet, from);
        Set<Integer> members = way.members();
        int person = hints.person();
        for (int column = 0; column < sheet.width(); column++) {
            if (!members.contains(column) && column != answers.column()) {
                int place = wide.copy(column);
                person = column == hints.person() ? place : person;
            }
        }
        int task = wide.add(wide.column(wide.free("task"), row -> String.valueOf(from[row] + 1)));
        wide.add(wide.column(wide.free("alternative"), row -> way.alternatives().get(offered[row] % size)));
        attributes.forEach((attribute, family) -> {
            Column joined = wide.column(wide.free(attribute), row -> {
                int column = family.get(offered[row] % size);
                return column < 0 ? "" : sheet.column(column).text(from[row]);
            });
            List<Spelling> spellings = family.stream()
                    .filter(column -> column >= 0)
                    .map(column -> sheet.column(column).spelling())
                    .distinct()
                    .toList();
            wide.add(spellings.size() == 1 ? joined.spelled(spellings.get(0)) : joined);
        });
        int chosen = wide.add(wide.column(answers.heading(), row -> {
            int pick = answers.ofRow()[from[row]];
            return pick == offered[row] % size ? "yes" : pick >= Picks.DECLINED ? "no" : "";
        }));
        Sheet tall = wide.sheet(notes(answers));
        Partition tasks = Partition.by(tall.column(task));
        int who = Respondents.column(tall, tasks, new StudyHints(null, chosen, task, person), task, chosen);
        return new Neatening(tall, tasks, Picks.read(tall.table(), chosen, tasks), chosen, task, who)
                .study(Layout.TASKS);
    }

    /** Each row's alternatives as row * size + alternative. One whose cells are all blank was not offered there. */
    private int[] offered(Answers answers, Collection<List<Integer>> attributes) {
        int size = answers.way().alternatives().size();
        List<IntPredicate> described = IntStream.range(0, size)
                .mapToObj(alternative -> attributes.stream()
                        .map(family -> family.get(alternative))
                        .filter(column -> column >= 0)
                        .map(column -> Picks.where(sheet.column(column), cell -> !Spelling.isMissing(cell)))
                        .reduce(row -> answers.ofRow()[row] == alternative, IntPredicate::or))
                .toList();
        // One that never has a value is there for choosing nothing.
        List<Boolean> always = IntStream.range(0, size)
                .mapToObj(alternative -> IntStream.range(0, sheet.rows())
                        .allMatch(row -> described.get(alternative).test(row) == (answers.ofRow()[row] == alternative)))
                .toList();
        return IntStream.range(0, Math.multiplyExact(sheet.rows(), size))
                .filter(place ->
                        always.get(place % size) || described.get(place % size).test(place / size))
                .toArray();
    }

    private static List<Note> notes(Answers answers) {
        List<String> names = answers.way().alternatives();
        Note shape = Note.of("The file has a row for each task, which is now a row for each alternative: %s."
                .formatted(Words.list(names)));
        if (!answers.byOrder() || names.stream().allMatch(Jargon.PLACE::fits)) {
            return List.of(shape);
        }
        List<String> matched = IntStream.range(0, names.size())
                .mapToObj(i -> (i + 1) + " is " + names.get(i))
                .toList();
        return List.of(
                shape,
                Note.warning(
                        "%s numbers the alternatives. By the order of the columns, %s. If that is wrong, write their names there."
                                .formatted(Sheet.quoted(answers.heading()), Words.list(matched))));
    }
}
