package org.plpexplorer.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.zip.ZipException;
import org.plpexplorer.io.json.Field;
import org.plpexplorer.model.BadInputException;

/**
 * A kind of file that is one JSON object with its format and version at the top.
 *
 * @param name the value of the key {@code format}
 * @param noun what users call such a file
 * @param version the newest version, which is the one written
 */
record JsonFormat(String name, String noun, int version) {
    /** Each node on a path nests up to three levels, and a path has at most a few thousand nodes. */
    private static final int MAX_NESTING = 12_100;

    /** Deeper levels are indented no further, or a file would grow with the square of its tree's depth. */
    private static final int MOST_INDENTS = 40;

    private static final long MEMORY = Runtime.getRuntime().maxMemory();
    private static final int LONGEST_TEXT = (int) Math.min(Integer.MAX_VALUE, MEMORY / 16);

    static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_NESTING)
                            .maxDocumentLength(2_000_000_000L)
                            // Users' values are keys as well as strings, and whatever was written must be read.
                            .maxNameLength(LONGEST_TEXT)
                            .maxStringLength(LONGEST_TEXT)
                            .build())
                    .streamWriteConstraints(StreamWriteConstraints.builder()
                            .maxNestingDepth(MAX_NESTING)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .setDefaultPrettyPrinter(new DefaultPrettyPrinter().withObjectIndenter(new ShallowIndenter()));

    private static final class ShallowIndenter extends DefaultIndenter {
        private static final long serialVersionUID = 1;

        @Override
        public void writeIndentation(JsonGenerator out, int level) throws IOException {
            super.writeIndentation(out, Math.min(level, MOST_INDENTS));
        }
    }

    /** Unpacks the bytes of a file, if it is packed. */
    interface Unpacker {
        InputStream open(InputStream in) throws IOException;
    }

    ObjectNode header() {
        return MAPPER.createObjectNode().put("format", name).put("version", version);
    }

    /** Reads a file, naming it in whatever goes wrong. */
    <T> T read(Path file, Unpacker unpacker, Function<Field, T> content) {
        try (InputStream in = Files.newInputStream(file)) {
            return content.apply(
                    checked(MAPPER.reader().with(new SparingNodes(MEMORY)).readTree(unpacker.open(in))));
        } catch (NoSuchFileException missing) {
            throw new BadInputException("There is no file " + file + ".", missing);
        } catch (StreamConstraintsException beyond) {
            throw new BadInputException(
                    file + " is beyond the limits of a " + noun
                            + " file: it is too long, too deeply nested, or has a text that is too long for the memory.",
                    beyond);
        } catch (JsonProcessingException malformed) {
            JsonLocation at = malformed.getLocation();
            String where = at == null ? "" : ", line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw new BadInputException(
                    "%s%s: This is not a %s file, or it is damaged. %s."
                            .formatted(
                                    file,
                                    where,
                                    noun,
                                    malformed.getOriginalMessage().replaceAll("(?s)(: | \\().*", "")),
                    malformed);
        } catch (ZipException | EOFException damaged) {
            throw new BadInputException(
                    file + " is not a " + noun + " file, or it is damaged. Try a backup of it.", damaged);
        } catch (IOException unreadable) {
            throw new BadInputException(
                    "Cannot read " + file
                            + (Files.isDirectory(file)
                                    ? ": it is a folder."
                                    : ". Check that you may open it, and that it is a " + noun + " file."),
                    unreadable);
        } catch (BadInputException wrong) {
            throw new BadInputException(file + ": " + wrong.getMessage(), wrong);
        }
    }

    Field checked(JsonNode json) {
        if (!name.equals(json.path("format").asText())) {
            throw new BadInputException("This is not a PLP Explorer " + noun + " file.");
        }
        Field root = Field.root(json);
        int found = root.get("version").between(1, Integer.MAX_VALUE);
        if (found > version) {
            throw new BadInputException(
                    "This %s was saved by a newer PLP Explorer, in format version %d. This one reads up to version %d: update it to open the file."
                            .formatted(noun, found, version));
        }
        return root;
    }
}
