package org.plpexplorer.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import org.plpexplorer.model.BadInputException;

/** Writes a file so that a failure or a crash at any moment leaves the old one or the new one, whole. */
public final class AtomicFile {
    private AtomicFile() {}

    /** What goes into a file. It may close the stream. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Whether two names lead to one file. */
    public static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    public static void writeText(Path file, String text) {
        write(file, out -> out.write(text.getBytes(UTF_8)));
    }

    /** Refuses a place where no file can be made, so that long work is not done for nothing. */
    public static void checkPlace(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder. Give the name of a file.");
        }
        if (!Files.isDirectory(folder)) {
            throw new BadInputException("Cannot write " + file + ": there is no folder " + folder + ".");
        }
        if (!Files.isWritable(folder) || (Files.exists(file) && !Files.isWritable(file))) {
            throw new BadInputException(
                    "Cannot write " + file + ": it or its folder is read-only. Choose another place.");
        }
    }

    /** Writes a sibling, forces it to the disk, and moves it over the file. */
    public static void write(Path file, Content content) {
        writeIf(file, content, written -> true);
    }

    /**
     * As {@link #write}, but the finished sibling replaces the file only if a last check accepts it. Returns whether it
     * did.
     */
    static boolean writeIf(Path file, Content content, Predicate<Path> lastLook) {
        checkPlace(file);
        try {
            boolean replacing = Files.exists(file);
            Path target = replacing ? file.toRealPath() : file.toAbsolutePath();
            if (replacing && !Files.isRegularFile(target)) {
                throw new BadInputException("Cannot write " + file + ": it is not an ordinary file.");
            }
            Path sibling = target.resolveSibling(".plp-" + UUID.randomUUID() + ".tmp");
            try {
                Files.createFile(sibling);
                if (replacing
                        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(sibling, Files.getPosixFilePermissions(target));
                }
                fill(new WatchedOutput(Files.newOutputStream(sibling)), content);
                try (FileChannel channel = FileChannel.open(sibling, StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
                boolean agreed = lastLook.test(sibling);
                if (agreed) {
                    Files.move(sibling, target, StandardCopyOption.ATOMIC_MOVE);
                }
                return agreed;
            } finally {
                Files.deleteIfExists(sibling);
            }
        } catch (IOException problem) {
            String cause = problem instanceof FileSystemException refused ? refused.getReason() : problem.getMessage();
            throw new UncheckedIOException(
                    "Could not write %s: %s. What was there is unchanged."
                            .formatted(file, Objects.requireNonNullElse(cause, "access was denied")),
                    problem);
        }
    }

    /**
     * Writes the content. If the disk fails, its own exception is thrown, even if the library that writes the content
     * swallows or wraps it.
     */
    private static void fill(WatchedOutput disk, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(disk, 1 << 16)) {
            content.writeTo(out);
        } catch (IOException | RuntimeException problem) {
            if (disk.failure().isEmpty()) {
                throw problem;
            }
        }
        if (disk.failure().isPresent()) {
            throw disk.failure().get();
        }
    }
}
