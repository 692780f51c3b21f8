package org.plpexplorer.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/**
 * A table of data files that are each read in their own way. The first column names the files, relative to the list,
 * and each further column is headed by a reading option, such as "order".
 *
 * @param files every file that it names, in any column
 */
record DataList(List<Entry> entries, List<Path> files) {

    /**
     * A data file and how to read it.
     *
     * @param given those of the options that were set
     */
    record Entry(Path file, DataOptions reading, List<String> given) {}

    static DataList read(Path list) {
        Sheet sheet = Sheet.read(Input.of(list), Dialect.GUESS.withHeader(true), Progress.NONE);
        List<Path> files = new ArrayList<>();
        Function<String, Path> found = name -> {
            files.add(list.resolveSibling(name));
            return files.get(files.size() - 1);
        };
        List<Entry> entries = new ArrayList<>();
        for (int row = 0; row < sheet.rows(); row++) {
            String name = sheet.column(0).text(row).strip();
            if (name.isEmpty()) {
                throw sheet.errorAt(row, 0, "the file is missing.");
            }
            DataOptions reading = new DataOptions();
            CommandLine line = new CommandLine(reading)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .registerConverter(Path.class, found::apply);
            List<String> given = optionsIn(sheet, row);
            try {
                line.parseArgs(given.toArray(String[]::new));
            } catch (ParameterException misused) {
                throw new BadInputException(
                        "%s, for %s: %s".formatted(sheet.file(), name, misused.getMessage()), misused);
            }
            entries.add(new Entry(found.apply(name), reading, given));
        }
        return new DataList(entries, files);
    }

    private static List<String> optionsIn(Sheet sheet, int row) {
        return IntStream.range(1, sheet.width())
                .mapToObj(sheet::column)
                .filter(column -> !column.text(row).isBlank())
                .map(column ->
                        "--" + Words.key(column.name()) + "=" + column.text(row).strip())
                .toList();
    }
}
