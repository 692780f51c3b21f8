package org.plpexplorer.io.read;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Limits;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Values;
import org.plpexplorer.table.Words;

/**
 * Reads one PrefLib file: lines of "# KEY: value", then lines of "count: order", with braces around ties. The format
 * before 2022 has the number of alternatives, a line "number,name" for each, a line of totals, and then "count,order".
 */
final class PrefLibParser {
    static final int MOST_ALTERNATIVES = 4_000;

    private static final long MOST_PAIRS = 200_000_000;
    private static final Pattern HEADER = Pattern.compile("#([^:]*+):(.*)", Pattern.DOTALL);
    private static final Pattern TOKEN = Pattern.compile("[{}]|[^{},\\s]+");
    private static final String NAME = "alternative name ";

    private final Input input;
    private final Map<Integer, String> names = new HashMap<>();
    private final List<PrefLib.Ballot> ballots = new ArrayList<>();
    private int first = 1;
    private int size;
    private boolean older;
    private int statedVoters = -1;
    private long pairs;
    private int line;

    PrefLibParser(Input input) {
        this.input = input;
    }

    PrefLib parse() {
        input.reader(input.charset()).lines().map(Values::clean).forEachOrdered(text -> {
            line++;
            if (text.startsWith("#")) {
                header(HEADER.matcher(text));
            } else if (size == 0 && text.matches("\\d+")) {
                older = true;
                grow(number(text));
            } else if (older && statedVoters < 0 && !text.isEmpty()) {
                olderHeader(text.split(",", 2));
            } else if (!text.isEmpty()) {
                ballot(text);
            }
        });
        List<String> alternatives = IntStream.range(first, first + size)
                .mapToObj(number -> names.getOrDefault(number, "Alternative " + number))
                .toList();
        PrefLib read = new PrefLib(input.name(), alternatives, first, List.copyOf(ballots));
        if (ballots.isEmpty()) {
            throw new BadInputException(input.name() + " has no votes. It needs lines such as \"12: 3,1,2\".");
        }
        if (statedVoters >= 0 && statedVoters != read.voters()) {
            throw new BadInputException(
                    "%s says that it has %s, but its lines count %s. It may be cut short; if not, correct its number of voters."
                            .formatted(input.name(), Words.count(statedVoters, "voter"), Words.number((double)
                                    read.voters())));
        }
        return read;
    }

    private void header(Matcher header) {
        if (!header.matches()) {
            return;
        }
        String key = Words.key(header.group(1));
        String value = header.group(2).strip();
        if (key.equals("number alternatives")) {
            grow(number(value));
        } else if (key.equals("number voters")) {
            statedVoters = number(value);
        } else if (key.startsWith(NAME)) {
            name(number(key.substring(NAME.length())), value);
        }
    }

    private void olderHeader(String[] parts) {
        if (parts.length < 2) {
            throw input.errorAt(line, "a comma is missing. List each alternative as in \"1,Alder\", then the totals.");
        }
        if (names.size() < size) {
            name(number(parts[0]), parts[1].strip());
        } else {
            statedVoters = number(parts[1].split(",", -1)[0]);
        }
    }

    private void name(int number, String name) {
        names.put(number, name);
        first = ballots.isEmpty() ? Math.min(first, number) : first;
        grow(number + 1 - first);
    }

    private void grow(int alternatives) {
        size = Math.max(size, alternatives);
        Limits.check(input.name(), size, MOST_ALTERNATIVES, "alternatives");
    }

    private void ballot(String text) {
        int colon = text.indexOf(older ? ',' : ':');
        if (size == 0 || colon < 0) {
            throw input.errorAt(
                    line,
                    size == 0
                            ? "the line \"# NUMBER ALTERNATIVES: ...\" must come first. Add it."
                            : "a colon is missing. Write the number of voters, a colon and the order, as in \"12: 3,1,2\".");
        }
        int voters = number(text.substring(0, colon));
        IntStream.Builder order = IntStream.builder();
        IntStream.Builder levels = IntStream.builder();
        BitSet seen = new BitSet();
        boolean open = false;
        int level = 0;
        for (Matcher token = TOKEN.matcher(text).region(colon + 1, text.length()); token.find(); ) {
            boolean opens = token.group().equals("{");
            if (opens || token.group().equals("}")) {
                if (open == opens) {
                    throw input.errorAt(
                            line, "the braces do not match. Put one pair around each tie, and none inside another.");
                }
                open = opens;
            } else {
                order.add(alternative(token.group(), seen));
                levels.add(level);
            }
            level += open ? 0 : 1;
        }
        if (open) {
            throw input.errorAt(line, "a brace is opened and not closed. Close it.");
        }
        pairs += (long) seen.cardinality() * (seen.cardinality() - 1) / 2;
        Limits.check(input.name(), pairs, MOST_PAIRS, "pairs in its orders");
        if (voters > 0) {
            ballots.add(new PrefLib.Ballot(
                    voters, order.build().toArray(), levels.build().toArray()));
        }
    }

    private int alternative(String text, BitSet seen) {
        int number = number(text);
        if (number < first || number >= first + size) {
            throw input.errorAt(
                    line,
                    "there is no alternative %d. They run from %d to %d.".formatted(number, first, first + size - 1));
        }
        if (seen.get(number)) {
            throw input.errorAt(line, "alternative %d is in the order twice. List it once.".formatted(number));
        }
        seen.set(number);
        return number - first;
    }

    private int number(String text) {
        String digits = text.strip();
        if (digits.isEmpty() || digits.length() > 9 || !digits.chars().allMatch(c -> c >= '0' && c <= '9')) {
            throw input.errorAt(
                    line, Sheet.quoted(digits) + " is not a whole number of at most nine digits. Correct it.");
        }
        return Integer.parseInt(digits);
    }
}
