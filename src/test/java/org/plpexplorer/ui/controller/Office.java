package org.plpexplorer.ui.controller;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.project.Project;
import org.plpexplorer.ui.state.UserSettings;

/** Two windows on one disk. All that happens in them follows from a seed. */
final class Office implements AutoCloseable {
    private static final int REMEMBERED = 40;

    private final RandomGenerator random;
    private final Map<String, Integer> tally;
    private final Disk disk = new Disk();
    private final Disk spare = new Disk();
    private final List<User> users = new ArrayList<>();
    private final Map<Path, Saved> saved = new HashMap<>();
    private final Deque<String> log = new ArrayDeque<>();
    private final List<Move> weighted = Moves.ALL.stream()
            .flatMap(move -> Collections.nCopies(move.weight(), move).stream())
            .toList();
    private int folders;
    private boolean interrupting;

    private record Saved(ByteBuffer bytes, Object identity, Contents contents, User by) {}

    /** The tally counts what happens, by name. */
    Office(long seed, Map<String, Integer> tally) {
        this.random = new SplittableRandom(seed);
        this.tally = tally;
        for (int table = 0; table < 3; table++) {
            AtomicFile.writeText(disk.file("table" + table + ".csv"), RandomTables.csv(random));
        }
        users.add(new User(this, newFolder()));
        users.add(new User(this, newFolder()));
    }

    /** One move of one user, some of the background work, and all checks. */
    void step() {
        User user = users.get(random.nextInt(4) == 0 ? 1 : 0);
        moveOf(user);
        // Work finishes at once, soon, or after many further moves.
        if (random.nextInt(3) == 0) {
            user.scheduler().runAll(random);
        } else {
            runSome();
        }
        users.forEach(User::check);
    }

    private void moveOf(User user) {
        Move move;
        do {
            move = user.pick(weighted);
            remember("window " + users.indexOf(user) + ": " + move.name());
        } while (!made(user, move));
        tally.merge(move.name(), 1, Integer::sum);
    }

    private boolean made(User user, Move move) {
        String line = log.getLast();
        boolean offered = user.make(move);
        if (!offered) {
            log.removeLastOccurrence(line);
        }
        return offered;
    }

    private void runSome() {
        for (int tasks = random.nextInt(4); tasks > 0; tasks--) {
            users.get(random.nextInt(2)).scheduler().runOne(random);
        }
    }

    /** While one user has a dialog open, jobs go on, and so may the other user. */
    void meanwhile(User waiting) {
        if (!interrupting) {
            interrupting = true;
            try {
                runSome();
                if (random.nextInt(3) == 0) {
                    User other = users.get(users.get(0) == waiting ? 1 : 0);
                    moveOf(other);
                    other.scheduler().runAll(random);
                }
            } finally {
                interrupting = false;
            }
        }
    }

    /** After each task: whichever project on the disk has changed, that task's window has changed it. */
    void audit(User writer) {
        List<Path> files = disk.endingIn(".plp");
        assertThat(files).containsAll(saved.keySet());
        assertThat(disk.endingIn(".tmp")).isEmpty();
        for (Path file : files) {
            ByteBuffer bytes = ByteBuffer.wrap(Disk.surely(() -> Files.readAllBytes(file)));
            Object identity = Disk.surely(() -> Files.getAttribute(file, "fileKey"));
            Saved before = saved.get(file);
            if (before == null
                    || !before.bytes().equals(bytes)
                    || !before.identity().equals(identity)) {
                Contents contents = Contents.of(ProjectFile.read(file));
                note("wrote a project", file.toString());
                writer.witness().wrote(file, before == null ? null : before.contents(), contents);
                saved.put(file, new Saved(bytes, identity, contents, writer));
            }
        }
    }

    /** Another window may have saved since the file was read, but a window always sees what it has saved itself. */
    void checkOpened(User user, Path file) {
        note("opened a project", file.toString());
        if (saved.get(file).by() == user) {
            user.witness().now().mustEqual(contentsOf(file), "The window shows something else than it has saved.");
        }
    }

    Contents reopened(Project project) {
        ProjectFile.write(project, spare.file("check.plp"));
        return Contents.of(ProjectFile.read(spare.file("check.plp")));
    }

    /** Whatever has happened, both users can still save their work. */
    void finish() {
        interrupting = true;
        disk.free();
        for (User user : users) {
            user.scheduler().runAll(random);
            for (int tries = 0; user.workspace().unsaved(); tries++) {
                assertThat(tries).as("Attempts to save").isLessThan(30);
                user.make(Move.of("save", 0, same -> same.does().project().save()));
                user.scheduler().runAll(random);
            }
            user.check();
        }
    }

    void replace(User gone, User next) {
        users.set(users.indexOf(gone), next);
    }

    void note(String event, String detail) {
        tally.merge(event, 1, Integer::sum);
        remember("    " + event + ": " + detail);
    }

    private void remember(String line) {
        log.add(line);
        if (log.size() > REMEMBERED) {
            log.remove();
        }
    }

    String lastEvents() {
        return String.join("\n", log);
    }

    List<Path> projects() {
        return saved.keySet().stream().sorted().toList();
    }

    Contents contentsOf(Path file) {
        return saved.get(file).contents();
    }

    Path newFolder() {
        return disk.file("recovery" + ++folders);
    }

    UserSettings settings() {
        return new UserSettings(spare.file("settings"));
    }

    Disk disk() {
        return disk;
    }

    RandomGenerator random() {
        return random;
    }

    @Override
    public void close() throws IOException {
        disk.close();
        spare.close();
    }
}
