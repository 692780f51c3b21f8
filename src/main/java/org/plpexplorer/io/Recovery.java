package org.plpexplorer.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.plpexplorer.project.Project;

/**
 * A copy of unsaved work, kept in the user's data folder while the program runs. The running program holds a lock
 * beside its copy, so a copy whose lock is free was left by a crash.
 */
public final class Recovery implements AutoCloseable {
    private static final String LOCK = ".lock";
    private static final String ORIGIN = ".origin";

    private final Path copy;
    private final FileChannel lock;

    private Recovery(Path copy, FileChannel lock) {
        this.copy = copy;
        this.lock = lock;
    }

    /** A new place for a copy. */
    public static Recovery start(Path folder) {
        try {
            Files.createDirectories(folder);
            if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            }
            return claim(folder.resolve(UUID.randomUUID() + "." + ProjectFile.ENDING))
                    .orElseThrow();
        } catch (IOException problem) {
            throw new UncheckedIOException("Cannot keep a copy of unsaved work in " + folder + ".", problem);
        }
    }

    /** Takes over the newest copy that a crash left behind. */
    public static Optional<Recovery> orphan(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> copies = files.filter(file -> file.toString().endsWith("." + ProjectFile.ENDING))
                    .sorted(Comparator.comparingLong(file -> -modified(file).toEpochMilli()))
                    .toList();
            for (Path copy : copies) {
                Optional<Recovery> claimed = claim(copy);
                if (claimed.isPresent()) {
                    return claimed;
                }
            }
            return Optional.empty();
        } catch (IOException noFolder) {
            return Optional.empty();
        }
    }

    private static Optional<Recovery> claim(Path copy) throws IOException {
        FileChannel channel = FileChannel.open(beside(copy, LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean held;
        try {
            held = channel.tryLock() != null;
        } catch (OverlappingFileLockException inThisProcess) {
            held = false;
        }
        if (!held) {
            channel.close();
        }
        return held ? Optional.of(new Recovery(copy, channel)) : Optional.empty();
    }

    private static Path beside(Path copy, String ending) {
        return copy.resolveSibling(copy.getFileName() + ending);
    }

    public Path file() {
        return copy;
    }

    /** When the copy was last written. */
    public Instant time() {
        return modified(copy);
    }

    private static Instant modified(Path file) {
        try {
            return Files.getLastModifiedTime(file).toInstant();
        } catch (IOException goneMeanwhile) {
            return Instant.EPOCH;
        }
    }

    /** Keeps a project, and the version of a file that it grew from if there is one. */
    public void keep(Project project, Optional<FileVersion> origin) {
        Path note = beside(copy, ORIGIN);
        boolean moved = !origin.equals(origin());
        if (moved) {
            // Clear the note first: after a crash, the new copy must not be taken to belong in the old project's file.
            AtomicFile.writeText(note, "");
        }
        ProjectFile.write(project, copy);
        origin.filter(any -> moved)
                .ifPresent(version ->
                        AtomicFile.writeText(note, version.file().toAbsolutePath() + "\n" + version.stamp()));
    }

    /** The file that the copy belongs in, as it was then. */
    public Optional<FileVersion> origin() {
        try {
            String note = Files.readString(beside(copy, ORIGIN));
            int end = note.lastIndexOf('\n');
            return end < 0
                    ? Optional.empty()
                    : Optional.of(
                            new FileVersion(copy.resolveSibling(note.substring(0, end)), note.substring(end + 1)));
        } catch (IOException unknown) {
            return Optional.empty();
        }
    }

    /** Deletes the copy, once the work is saved or given up. */
    public void discard() {
        try {
            Files.deleteIfExists(copy);
            Files.deleteIfExists(beside(copy, ORIGIN));
        } catch (IOException problem) {
            throw new UncheckedIOException("Cannot delete " + copy + ".", problem);
        }
    }

    /** Lets go. A copy that was not discarded is offered at the next start. */
    @Override
    public void close() {
        try {
            lock.close();
            Files.deleteIfExists(beside(copy, LOCK));
        } catch (IOException problem) {
            throw new UncheckedIOException("Cannot release " + copy + ".", problem);
        }
    }
}
