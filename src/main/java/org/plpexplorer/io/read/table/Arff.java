package org.plpexplorer.io.read.table;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.plpexplorer.task.Progress;

/**
 * A file in Weka's format, dense or sparse. A missing value is an empty cell.
 *
 * @param relation the name that the file gives its data
 * @param names the declared name of each column; unlike headings, two may differ only in case
 * @param types the declared type of each column; a nominal column's values are in {@link Sheet#declared}
 */
public record Arff(String relation, List<String> names, List<Type> types, Sheet sheet) {
    private static final Pattern DECLARATION = Pattern.compile("(?im)^\\h*@(relation|attribute)\\h");

    /** What a column is declared to hold. */
    public enum Type {
        NUMERIC,
        NOMINAL,
        STRING,
        DATE
    }

    public static Arff read(Path file) {
        Input input = Input.of(file);
        return read(input, input.charset(), Progress.NONE);
    }

    static Arff read(Input input, Charset charset, Progress progress) {
        return new ArffParser(input).parse(charset, progress);
    }

    static boolean isOne(Input input, Charset charset) {
        return Input.extension(input.name()).equals("arff")
                || DECLARATION.matcher(input.start(charset, 20_000)).results().count() > 1;
    }
}
