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
import org.mozilla.universalchardet.UniversalDetector;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;

/** The content of a file, and the name by which messages call it. */
public record Input(String name, byte[] bytes) {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    public static Input of(Path file) {
        String name = nameOf(file);
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder. Choose a file in it.");
        }
        try {
            Limits.check(name, Files.size(file), Limits.FILE_BYTES, "bytes");
            if (Files.isRegularFile(file)) {
                return new Input(name, Files.readAllBytes(file));
            }
            try (InputStream pipe = Files.newInputStream(file)) {
                byte[] bytes = pipe.readNBytes(Limits.FILE_BYTES + 1);
                Limits.check(name, bytes.length, Limits.FILE_BYTES, "bytes");
                return new Input(name, bytes);
            }
        } catch (NoSuchFileException e) {
            throw new BadInputException("There is no file " + file + ". Check its name and folder.", e);
        } catch (IOException e) {
            throw new BadInputException(file + " cannot be read. Check that you may open it.", e);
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
        return nameOf(file).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** What follows the last dot of a file's name, in lower case. */
    public static String extension(String name) {
        return name.lastIndexOf('.') < 0 ? "" : Words.key(name.substring(name.lastIndexOf('.') + 1));
    }

    /** The encoding that the bytes appear to have. */
    public Charset charset() {
        try {
            String detected = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
            return detected == null || detected.equals("US-ASCII") ? UTF_8 : Charset.forName(detected);
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException(name + " is in an encoding that cannot be read. Save it as UTF-8.", e);
        }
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
        return new String(bytes, 0, Math.min(bytes.length, 3), UTF_8).indexOf(BYTE_ORDER_MARK) == 0;
    }
}
