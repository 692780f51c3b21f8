package org.plpexplorer.io.read.study;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Finds a study with a row for each task: families of headings, and a column whose cells name or number their
 * alternatives.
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
    record Answers(Families way, int column, String heading, int[] ofRow, boolean byOrder) {}

    TaskRows(Sheet sheet, StudyHints hints) {
        this.sheet = sheet;
        this.hints = hints;
    }

    Optional<Study> find(Progress progress) {
        List<Families> ways = sheet.hasHeader()
                ? Families.in(sheet.table()).stream().limit(MOST_WAYS).toList()
                : List.of();
        // Columns of 0 and 1 name no alternatives, and a table may have thousands of them, so they are not tried.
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
            return Optional.of(new TaskReshaper(sheet, hints).reshaped(best.get()));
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
}
