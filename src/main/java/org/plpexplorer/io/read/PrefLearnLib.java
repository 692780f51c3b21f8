package org.plpexplorer.io.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Role;
import org.plpexplorer.table.Column;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/**
 * Reads the format of the paper's authors, as in a clone of github.com/xudongliu23/PrefLearnLibGenerator. A dataset has
 * two folders. {@code PrefLearnLib/UCI/NAME} holds the domain, the outcomes and, once generated, the listed examples.
 * {@code Original/UCI/NAME} holds the same outcomes with labels, and the labels' ranks, which imply the same examples.
 */
public final class PrefLearnLib {
    private static final String DOMAIN = "domain_description.txt";
    private static final String OUTCOMES = "outcomes.csv";
    private static final String STRICT = "strict_examples.csv";
    private static final String EQUIVALENT = "eq_examples.csv";
    private static final String RANKS = "label_ranks.csv";
    private static final String DESCRIBED = "PrefLearnLib";
    private static final String LABELLED = "Original";

    private PrefLearnLib() {}

    /** The folder of each dataset of a clone, by the dataset's name. Where there is a choice, it is the labelled one. */
    public static SortedMap<String, Path> list(Path clone) {
        SortedMap<String, Path> folders = new TreeMap<>();
        try (Stream<Path> all = Files.walk(clone, 3, FileVisitOption.FOLLOW_LINKS)) {
            all.filter(folder -> has(folder, RANKS) || has(folder, DOMAIN))
                    .forEach(folder -> folders.merge(Input.nameOf(folder), folder, (a, b) -> has(a, RANKS) ? a : b));
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException("The folder " + clone + " cannot be read. Check its name.", e);
        }
        return folders;
    }

    /** Whether a path is a folder, or a file that stands for its folder because it is of no use alone. */
    static boolean isOne(Path path) {
        return Files.isDirectory(path)
                || (Set.of(DOMAIN, OUTCOMES, STRICT, EQUIVALENT, RANKS).contains(Input.nameOf(path))
                        && (Files.exists(path.resolveSibling(DOMAIN))
                                || Input.nameOf(path).equals(RANKS)));
    }

    static Draft open(Path path, Progress progress) {
        Path folder = (Files.isDirectory(path) ? path : path.resolveSibling(""))
                .toAbsolutePath()
                .normalize();
        if (has(folder, DOMAIN) && has(folder, STRICT)) {
            return listed(folder, progress);
        }
        Path labelled = has(folder, RANKS) ? folder : twin(folder, LABELLED);
        if (has(labelled, RANKS)) {
            return labelled(labelled, has(folder, DOMAIN) ? folder : twin(folder, DESCRIBED), progress);
        }
        List<String> inside = List.copyOf(list(folder).keySet());
        throw new BadInputException(
                has(folder, DOMAIN)
                        ? "%s has no %s, and no labels were found in a folder %s beside %s. Add one of them."
                                .formatted(path, STRICT, LABELLED, DESCRIBED)
                        : inside.isEmpty()
                                ? "%s is a folder without %s. Choose a file in it.".formatted(path, DOMAIN)
                                : "%s holds the datasets %s. Choose the folder of one."
                                        .formatted(path, Words.list(inside)));
    }

    private static boolean has(Path folder, String file) {
        return Files.isRegularFile(folder.resolve(file));
    }

    /** The same dataset's folder in the other half of the clone. */
    private static Path twin(Path folder, String half) {
        int depth = folder.getNameCount();
        return depth < 3
                ? folder
                : folder.resolve("../../..")
                        .resolve(half)
                        .resolve(folder.subpath(depth - 2, depth))
                        .normalize();
    }

    private static Draft listed(Path folder, Progress progress) {
        Sheet sheet = table(folder.resolve(OUTCOMES), true, progress);
        Draft draft = described(sheet, domain(folder), 1, Input.nameOf(folder)).withRole(0, Role.NAME);
        PairFile strict = pairs(Input.of(folder.resolve(STRICT)), progress);
        Optional<PairFile> equivalent = Optional.of(folder.resolve(EQUIVALENT))
                .filter(Files::isRegularFile)
                .map(Input::of)
                .filter(input -> input.reader(UTF_8)
                        .lines()
                        .filter(line -> !line.isBlank())
                        .skip(1)
                        .findAny()
                        .isPresent())
                .map(input -> pairs(input, progress));
        return draft.withPreferences(new ExampleFiles(strict, equivalent));
    }

    private static PairFile pairs(Input input, Progress progress) {
        Sheet sheet = Sheet.read(input, Dialect.GUESS.withHeader(true), progress);
        checkWidth(sheet, 3, "the user and two outcomes");
        return new PairFile(sheet, List.of(PairPart.PERSON, PairPart.BETTER, PairPart.WORSE));
    }

    private static Draft labelled(Path folder, Path described, Progress progress) {
        String name = Input.nameOf(folder);
        Sheet sheet = table(folder.resolve(name + ".csv"), false, progress);
        Draft draft = has(described, DOMAIN) ? described(sheet, domain(described), 0, name) : Draft.of(sheet);
        Sheet ranks = table(folder.resolve(RANKS), false, progress);
        checkWidth(ranks, 2, "the label and its rank");
        SortedMap<Double, String> byRank = new TreeMap<>();
        for (int row = 0; row < ranks.rows(); row++) {
            double rank = ranks.column(1).number(row);
            if (Double.isNaN(rank) || byRank.put(rank, ranks.column(0).text(row)) != null) {
                throw ranks.errorAt(row, 1, "each label needs a number of its own as its rank, with 1 for the best.");
            }
        }
        return draft.withRole(sheet.width() - 1, Role.LABEL).withOrder(LabelOrder.of(List.copyOf(byRank.values())));
    }

    private static Sheet table(Path file, boolean header, Progress progress) {
        return Sheet.read(Input.of(file), Dialect.GUESS.withHeader(header), progress);
    }

    private static void checkWidth(Sheet sheet, int width, String content) {
        if (sheet.width() != width) {
            throw new BadInputException("%s has %s, but it needs %d: %s."
                    .formatted(sheet.file(), Words.count(sheet.width(), "column"), width, content));
        }
    }

    /** A table whose columns, from the given one on, are the domain's attributes. Its one other column is left to the caller. */
    private static Draft described(Sheet sheet, Domain domain, int first, String name) {
        checkWidth(
                sheet,
                domain.size() + 1,
                "one for each line of " + DOMAIN + ", and the " + (first == 0 ? "label" : "id"));
        List<String> headings = new ArrayList<>(domain.names());
        headings.add(
                first == 0 ? domain.size() : 0,
                first == 0 ? "Label" : sheet.column(0).name());
        Map<Integer, List<String>> declared = new HashMap<>();
        for (int attribute = 0; attribute < domain.size(); attribute++) {
            ToIntFunction<String> finder = domain.get(attribute).finder();
            Column column = sheet.column(first + attribute);
            for (int row = 0; row < sheet.rows(); row++) {
                if (finder.applyAsInt(column.text(row)) == Attribute.UNSEEN) {
                    throw sheet.errorAt(
                            row,
                            first + attribute,
                            "%s is not a value of %s. Correct it, or add it to %s."
                                    .formatted(
                                            Sheet.quoted(column.text(row)),
                                            domain.get(attribute).name(),
                                            DOMAIN));
                }
            }
            declared.put(first + attribute, domain.get(attribute).values());
        }
        Draft draft = Draft.of(sheet.headed(headings).declaring(name, declared));
        for (int column : declared.keySet()) {
            draft = draft.withRole(column, Role.ATTRIBUTE);
        }
        return draft;
    }

    private static Domain domain(Path folder) {
        Input input = Input.of(folder.resolve(DOMAIN));
        List<String> lines = input.reader(input.charset()).lines().toList();
        Domain domain = Domain.of();
        for (int line = 0; line < lines.size(); line++) {
            String[] halves = lines.get(line).split(":", 2);
            if (halves.length == 2) {
                List<String> values = Arrays.stream(halves[1].split(",", -1))
                        .map(String::strip)
                        .toList();
                try {
                    domain = new Domain(Stream.concat(
                                    domain.attributes().stream(), Stream.of(new Attribute(halves[0].strip(), values)))
                            .toList());
                } catch (BadInputException e) {
                    throw input.errorAt(line + 1, String.valueOf(e.getMessage()));
                }
            } else if (!lines.get(line).isBlank()) {
                throw input.errorAt(
                        line + 1,
                        "a colon is missing. Write the attribute, a colon and its values, as in \"Price:low,high\".");
            }
        }
        return domain;
    }

    private record ExampleFiles(PairFile strict, Optional<PairFile> equivalent) implements Preferences {
        @Override
        public String file() {
            return strict.file();
        }

        @Override
        public List<String> references() {
            return strict.references();
        }

        @Override
        public Answers join(Draft table, Outcomes outcomes, Consumer<Note> notes) {
            AnswerCollector answers = new AnswerCollector();
            strict.collect(table, false, answers, notes);
            equivalent.ifPresent(tied -> tied.collect(table, true, answers, notes));
            return answers.finish(outcomes);
        }
    }
}
