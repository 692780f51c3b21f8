package org.plpexplorer.io.read;

import java.util.List;
import java.util.function.Consumer;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.data.Person;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Note;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

/** Preferences that are kept in a file of their own, and refer to the rows of a table of outcomes. */
public interface Preferences {
    /** The pairs of all people together, and each person's examples if the file tells people apart. */
    record Answers(Pairs strict, Pairs equivalent, List<Person> people) {
        static final Answers NONE = new Answers(Pairs.NONE, Pairs.NONE, List.of());
    }

    /** Reads a PrefLib file or a table of pairs. */
    static Preferences read(Input input, Draft table, Progress progress) {
        return PrefLib.isOne(input.name()) ? PrefLib.read(input) : PairGuesses.read(input, table, progress);
    }

    /** The name of their file. */
    String file();

    /** The texts by which they may refer to outcomes. */
    List<String> references();

    /** Finds the rows that they refer to. */
    Answers join(Draft table, Outcomes outcomes, Consumer<Note> notes);
}
