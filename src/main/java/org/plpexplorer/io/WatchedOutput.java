package org.plpexplorer.io;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A stream that remembers its first failure, because some writers swallow that or wrap it in their own words. */
public final class WatchedOutput extends OutputStream {
    private final OutputStream target;
    private @Nullable IOException failure;

    public WatchedOutput(OutputStream target) {
        this.target = target;
    }

    public Optional<IOException> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void write(int oneByte) throws IOException {
        watch(out -> out.write(oneByte));
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
        watch(out -> out.write(bytes, from, count));
    }

    @Override
    public void flush() throws IOException {
        watch(OutputStream::flush);
    }

    @Override
    public void close() throws IOException {
        watch(OutputStream::close);
    }

    private void watch(AtomicFile.Content step) throws IOException {
        try {
            step.writeTo(target);
        } catch (IOException problem) {
            failure = failure == null ? problem : failure;
            throw problem;
        }
    }
}
