package org.plpexplorer.io.read.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Remedy;
import org.plpexplorer.table.Words;

/** The content of a file, and the name by which messages call it. */
public record Input(String name, byte[] bytes) {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final String PACKED = "(?i)(?<=.)\\.gz$";
    private static final int START = 200_000;
    private static final Pattern FOREIGN_WORD = Pattern.compile("\\p{Alnum}{0,12}\\P{ASCII}[\\p{L}\\d]{0,12}");

    /** The content of a file, unpacked if it is packed with gzip. */
    public static Input of(Path file) {
        String name = nameOf(file);
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder. Choose a file in it.");
        }
        try {
            Limits.check(name, Files.size(file), Limits.FILE_BYTES, "bytes");
            if (Files.isRegularFile(file)) {
                Limits.checkMemory(name, Files.size(file));
                return new Input(name, Files.readAllBytes(file)).unpacked();
            }
            try (InputStream pipe = Files.newInputStream(file)) {
                byte[] bytes = pipe.readNBytes(Limits.FILE_BYTES + 1);
                Limits.check(name, bytes.length, Limits.FILE_BYTES, "bytes");
                return new Input(name, bytes).unpacked();
            }
        } catch (NoSuchFileException e) {
            throw new BadInputException("There is no file " + file + ". Check its name and folder.", e);
        } catch (IOException e) {
            throw new BadInputException(file + " cannot be read. Check that you may open it.", e);
        }
    }

    /** Counts before it keeps anything, because a small file can unpack to any size. */
    private Input unpacked() {
        if (!startsWith(0x1F, 0x8B)) {
            return this;
        }
        try (InputStream counted = new GZIPInputStream(new ByteArrayInputStream(bytes), START);
                InputStream kept = new GZIPInputStream(new ByteArrayInputStream(bytes), START)) {
            byte[] buffer = new byte[START];
            int size = 0;
            for (int read = counted.read(buffer); read >= 0; read = counted.read(buffer)) {
                size += read;
                Limits.check(name, size, Limits.FILE_BYTES, "bytes when unpacked");
                Limits.checkMemory(name, size);
            }
            byte[] content = new byte[size];
            kept.readNBytes(content, 0, size);
            return new Input(name.replaceFirst(PACKED, ""), content);
        } catch (IOException e) {
            throw new BadInputException(name + " is damaged, and cannot be unpacked. Pack or download it again.", e);
        }
    }

    public static Input of(String name, String text) {
        return new Input(name, (BYTE_ORDER_MARK + text).getBytes(UTF_8));
    }

    public static String nameOf(Path file) {
        Path last = file.toAbsolutePath().normalize().getFileName();
        return (last == null ? file : last).toString();
    }

    /** A file's name without its ending. */
    public static String stem(Path file) {
        return nameOf(file).replaceFirst(PACKED, "").replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** What follows the last dot of a file's name, in lower case. */
    public static String extension(String name) {
        return name.lastIndexOf('.') < 0 ? "" : Words.key(name.substring(name.lastIndexOf('.') + 1));
    }

    /** The encoding that the bytes appear to have. */
    public Charset charset() {
        return Encodings.of(bytes);
    }

    /** An older encoding is only ever a guess, and a wrong one spoils letters without any error. */
    Optional<Note> doubtEncoding(Charset charset) {
        String start = start(charset, START);
        if (start.lastIndexOf('\uFFFD', start.length() - 2) >= 0) {
            return Optional.of(Note.warning(
                    "Some characters are not valid " + charset.name() + ". Choose the encoding.", Remedy.ENCODING));
        }
        if (charset.name().startsWith("UTF")) {
            return Optional.empty();
        }
        Matcher word = FOREIGN_WORD.matcher(start);
        return Optional.of(Note.warning(
                "The encoding seems to be %s%s. If letters look wrong, choose another, or save the file as UTF-8."
                        .formatted(charset.name(), word.find() ? ", which gives " + Sheet.quoted(word.group()) : ""),
                Remedy.ENCODING));
    }

    boolean isZip() {
        return startsWith('P', 'K', 3, 4);
    }

    boolean isWorkbook() {
        return isZip() || startsWith(0xD0, 0xCF, 0x11, 0xE0);
    }

    private boolean startsWith(int... magic) {
        return bytes.length >= magic.length
                && IntStream.range(0, magic.length).allMatch(i -> bytes[i] == (byte) magic[i]);
    }

    /** Whether the last visible character is this one of ASCII. */
    boolean endsWith(char last) {
        int end = bytes.length;
        while (end > 0 && bytes[end - 1] >= 0 && bytes[end - 1] <= ' ') {
            end--;
        }
        return end > 0 && bytes[end - 1] == last;
    }

    /** The text, without a byte order mark. */
    public BufferedReader reader(Charset charset) {
        BufferedReader reader = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), charset));
        try {
            reader.mark(1);
            if (reader.read() != BYTE_ORDER_MARK) {
                reader.reset();
            }
            return reader;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** At most so many characters from the start. */
    String start(Charset charset, int length) {
        String text = new String(bytes, 0, Math.min(bytes.length, length), charset);
        return text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text;
    }

    /** An error in one line of a file that is not a table. */
    public BadInputException errorAt(int line, String message) {
        return new BadInputException("%s, line %d: %s".formatted(name, line, message));
    }

    /** Whether the file starts with the byte order mark of UTF-8. */
    public boolean isMarked() {
        return startsWith(0xEF, 0xBB, 0xBF);
    }
}
