package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Person;
import org.plpexplorer.data.Ratings;
import org.plpexplorer.data.Source;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.table.Words;

/**
 * The ballots of a PrefLib file: soc, soi, toc, toi or cat. An alternative that a ballot leaves out is not compared.
 *
 * @param alternatives their names, in the order of their numbers
 * @param firstNumber the number of the first: 1, or in a few files 0
 */
public record PrefLib(String file, List<String> alternatives, int firstNumber, List<Ballot> ballots)
        implements Preferences {
    /** With more voters than this, they are counted together but not kept apart. */
    static final int MOST_PEOPLE = 10_000;

    /** Learning and cross-validation make about ten copies of the pairs. */
    private static final int MOST_KEPT = 3_000_000;

    /**
     * An order that some voters share.
     *
     * @param alternatives best first
     * @param levels for each of them, a number that rises from tier to tier
     */
    public record Ballot(int voters, int[] alternatives, int[] levels) {}

    public static boolean isOne(String file) {
        return file.matches("(?is).*\\.(soc|soi|toc|toi|cat)(\\.gz)?");
    }

    public static PrefLib read(Input input) {
        return new PrefLibParser(input).parse();
    }

    public long voters() {
        return ballots.stream().mapToLong(Ballot::voters).sum();
    }

    @Override
    public List<String> references() {
        return Stream.concat(alternatives.stream(), numbers().stream()).toList();
    }

    private List<String> numbers() {
        return IntStream.range(firstNumber, firstNumber + alternatives.size())
                .mapToObj(Integer::toString)
                .toList();
    }

    @Override
    public Answers join(Draft table, Outcomes outcomes, Consumer<Note> notes) {
        int[] rows = rows(table, notes);
        boolean apart = voters() <= MOST_PEOPLE && (long) ballots.size() * outcomes.size() <= Examples.MAX_LISTED;
        if (!apart) {
            notes.accept(Note.warning(file + " has too many voters to keep apart, so they are counted together."));
        }
        return new Answers(
                pairs(rows, false, notes), pairs(rows, true, notes), apart ? people(rows, outcomes) : List.of());
    }

    /** Each alternative's row: by name, or else by its number. */
    private int[] rows(Draft table, Consumer<Note> notes) {
        RowFinder byName = RowFinder.fitting(table, alternatives);
        RowFinder byNumber = RowFinder.fitting(table, numbers());
        int[] named = alternatives.stream().mapToInt(byName::find).toArray();
        int[] numbered = numbers().stream().mapToInt(byNumber::find).toArray();
        boolean byPlace = byNumber.column() == Source.NO_COLUMN;
        String dispute = IntStream.range(0, byPlace ? 0 : named.length)
                .filter(i -> named[i] >= 0 && numbered[i] >= 0 && named[i] != numbered[i])
                .mapToObj(i -> " Names and numbers disagree: %s is number %d, but %s gives that number to another row."
                        .formatted(Sheet.quoted(alternatives.get(i)), i + firstNumber, byNumber.where()))
                .findFirst()
                .orElse("");
        if (oneEach(named)) {
            notes.accept(new Note(
                    "The alternatives of %s are found by name in %s.%s".formatted(file, byName.where(), dispute),
                    !dispute.isEmpty()));
            return named;
        }
        if (oneEach(numbered)
                && dispute.isEmpty()
                && (!byPlace
                        || (byName.known(alternatives) == 0 && table.sheet().rows() == named.length))) {
            notes.accept(new Note(
                    "The alternatives of %s are found by number in %s.".formatted(file, byNumber.where()), byPlace));
            return numbered;
        }
        throw new BadInputException(IntStream.range(0, named.length)
                .filter(alternative -> named[alternative] < 0)
                .mapToObj(alternative -> "%s, alternative %d: %s"
                        .formatted(
                                file,
                                alternative + firstNumber,
                                byName.complaint(alternatives.get(alternative)) + dispute))
                .findFirst()
                .orElse("%s has alternatives with the same name. Add a column \"id\" with their numbers to %s."
                        .formatted(file, table.sheet().file())));
    }

    private static boolean oneEach(int[] rows) {
        return Arrays.stream(rows).filter(row -> row >= 0).distinct().count() == rows.length;
    }

    /** Each pair once, weighted by its voters. Of very many, a sample stands for the rest. */
    private Pairs pairs(int[] rows, boolean tied, Consumer<Note> notes) {
        if (tied
                && ballots.stream()
                        .allMatch(ballot ->
                                Arrays.stream(ballot.levels()).distinct().count() == ballot.levels().length)) {
            return Pairs.NONE;
        }
        double[][] voters = new double[rows.length][rows.length];
        for (Ballot ballot : ballots) {
            int[] order = ballot.alternatives();
            for (int i = 0; i < order.length; i++) {
                for (int j = i + 1; j < order.length; j++) {
                    if (tied == (ballot.levels()[i] == ballot.levels()[j])) {
                        boolean swap = tied && order[j] < order[i];
                        voters[order[swap ? j : i]][order[swap ? i : j]] += ballot.voters();
                    }
                }
            }
        }
        long count = Arrays.stream(voters)
                .flatMapToDouble(Arrays::stream)
                .filter(votes -> votes > 0)
                .count();
        int stride = (int) ((count - 1) / MOST_KEPT) + 1;
        if (stride > 1) {
            notes.accept(Note.warning("%s has %s. To fit in memory, one in %d is kept at random, and counts %d times."
                    .formatted(
                            file,
                            Words.count((double) count, tied ? "different tie" : "different pair"),
                            stride,
                            stride)));
        }
        Pairs.Builder pairs = new Pairs.Builder();
        SplittableRandom random = new SplittableRandom(1);
        for (int one = 0; one < rows.length; one++) {
            for (int other = one + 1; other < rows.length; other++) {
                // The votes for both ways stay or go together, so that no majority is turned.
                if (stride > 1 && random.nextInt(stride) > 0) {
                    voters[one][other] = 0;
                    voters[other][one] = 0;
                }
            }
            for (int other = 0; other < rows.length; other++) {
                if (voters[one][other] > 0) {
                    pairs.add(rows[one], rows[other], stride * voters[one][other]);
                }
            }
        }
        return pairs.build();
    }

    private List<Person> people(int[] rows, Outcomes outcomes) {
        List<Person> people = new ArrayList<>();
        for (Ballot ballot : ballots) {
            int[] levels = new int[outcomes.size()];
            Arrays.fill(levels, Ratings.UNRATED);
            for (int i = 0; i < ballot.alternatives().length; i++) {
                levels[rows[ballot.alternatives()[i]]] = ballot.levels()[i];
            }
            Examples examples = Examples.rated(outcomes, Ratings.of(levels));
            for (int voter = 0; voter < ballot.voters(); voter++) {
                people.add(new Person("Voter " + (people.size() + 1), examples));
            }
        }
        return people;
    }
}
