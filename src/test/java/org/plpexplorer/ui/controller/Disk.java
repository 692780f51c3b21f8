package org.plpexplorer.ui.controller;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A disk in memory, which can fill up. */
final class Disk implements AutoCloseable {
    private static final int BLOCK = 1 << 10;

    private final FileSystem files = Jimfs.newFileSystem(Configuration.unix().toBuilder()
            .setAttributeViews("posix")
            .setBlockSize(BLOCK)
            .setMaxSize(1 << 19)
            .build());

    /** Work on files, which is not expected to fail. */
    interface Access<T> {
        T get() throws IOException;
    }

    static <T> T surely(Access<T> access) {
        try {
            return access.get();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    Path file(String name) {
        return files.getPath("/work", name);
    }

    List<Path> endingIn(String ending) {
        return surely(() -> {
            try (Stream<Path> all = Files.list(file(""))) {
                return all.filter(file -> file.toString().endsWith(ending))
                        .sorted()
                        .toList();
            }
        });
    }

    /** Leaves so little room that a write fails at once or part of the way. */
    void fill(int blocksLeft) {
        free();
        long room = surely(() -> Files.getFileStore(file("")).getUsableSpace());
        surely(() -> Files.write(file("ballast"), new byte[(int) Math.max(0, room - (long) blocksLeft * BLOCK)]));
    }

    void free() {
        surely(() -> Files.deleteIfExists(file("ballast")));
    }

    @Override
    public void close() throws IOException {
        files.close();
    }
}
