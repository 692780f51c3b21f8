package org.plpexplorer.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A project's file as it was at one moment, by which a later save notices that someone else has written to it.
 *
 * @param stamp the file's length and its last eight bytes, in which gzip keeps a checksum of the content. Unlike the
 *     time of the last change, it tells apart two saves within a second, and outlasts copying and synchronising.
 */
public record FileVersion(Path file, String stamp) {
    /** As the file is now. If there is none that can be read, the stamp is empty. */
    public static FileVersion of(Path file) {
        if (!Files.isRegularFile(file)) {
            return new FileVersion(file, "");
        }
        try (SeekableByteChannel in = Files.newByteChannel(file)) {
            ByteBuffer end = ByteBuffer.allocate(Long.BYTES);
            in.position(Math.max(0, in.size() - Long.BYTES)).read(end);
            return new FileVersion(file, in.size() + "-" + Long.toHexString(end.getLong(0)));
        } catch (IOException unreadable) {
            return new FileVersion(file, "");
        }
    }

    /** Whether writing to the file would now destroy something other than this version. */
    boolean isOutdated() {
        return Files.exists(file) && !equals(of(file));
    }
}
