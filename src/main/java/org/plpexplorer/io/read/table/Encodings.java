package org.plpexplorer.io.read.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Chooses the encoding of a file. */
final class Encodings {
    private static final int SAMPLE = 100_000;
    private static final String WESTERN = "windows-1252";
    private static final Pattern FOREIGN_CELL = Pattern.compile("[^,;\\t\\r\\n]{0,20}[\\x80-\\xFF][^,;\\t\\r\\n]*");

    /** ICU's confidence in an encoding that is merely possible. */
    private static final int POSSIBLE = 10;

    private Encodings() {}

    /** Valid UTF-8 is taken as such without asking ICU, which would take a table with one or two accents for Latin-1. */
    static Charset of(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, SAMPLE), ISO_8859_1);
        if (start.indexOf(0) >= 0) {
            return detected(start);
        }
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        CharsetDecoder decoder = UTF_8.newDecoder();
        CharBuffer scratch = CharBuffer.allocate(1_024);
        CoderResult result;
        do {
            result = decoder.decode(rest, scratch.clear(), true);
        } while (result.isOverflow());
        if (!result.isError()) {
            return UTF_8;
        }
        // Digits and English headings tell nothing, and would outvote the few cells that do.
        int from = rest.position() < SAMPLE ? 0 : rest.position();
        return detected(FOREIGN_CELL
                .matcher(new String(bytes, from, Math.min(bytes.length - from, 2 * SAMPLE), ISO_8859_1))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining(" ")));
    }

    /** The likeliest encoding of bytes, given as Latin-1. A near tie goes to the one that most such files have. */
    private static Charset detected(String bytes) {
        return Charset.forName(Arrays.stream(new CharsetDetector()
                        .setText(bytes.getBytes(ISO_8859_1))
                        .detectAll())
                .filter(match -> match.getConfidence() > POSSIBLE && Charset.isSupported(nameOf(match)))
                .max(Comparator.comparing(
                        match -> match.getConfidence() * (nameOf(match).equals(WESTERN) ? 4 : 3)))
                .map(Encodings::nameOf)
                .orElse(WESTERN));
    }

    /** Files come from Windows, whose encodings have letters where those of the standards have none. */
    private static String nameOf(CharsetMatch match) {
        return switch (match.getName()) {
            case "ISO-8859-1" -> WESTERN;
            case "ISO-8859-9" -> "windows-1254";
            case "ISO-8859-8-I" -> "windows-1255";
            default -> match.getName();
        };
    }
}
