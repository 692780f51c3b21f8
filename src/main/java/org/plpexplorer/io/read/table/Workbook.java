package org.plpexplorer.io.read.table;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Notation;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;

/** Reads one sheet of an Excel workbook. A formula gives the result that was saved with it. */
final class Workbook {
    /** What a number format has that shows no part of the number: quoted text, escapes, colours and locales. */
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^]]*]");

    private static final Pattern DATE_PARTS = Pattern.compile("[dDyY]");
    /** Excel shows 15 digits, so that 0.1 + 0.2 is 0.3. */
    private static final MathContext SHOWN = new MathContext(15);

    private final Map<String, String> bareFormats = new HashMap<>();

    private Workbook() {}

    static boolean isOne(Input input) {
        byte[] start = Arrays.copyOf(input.bytes(), 8);
        return ReadableWorkbook.isOOXMLZipHeader(start) || ReadableWorkbook.isOLE2Header(start);
    }

    static Sheet read(Input input, Dialect dialect, Progress progress) {
        try {
            checkUnpackedSize(input, progress);
            try (ReadableWorkbook book =
                    new ReadableWorkbook(new ByteArrayInputStream(input.bytes()), new ReadingOptions(true, true))) {
                return new Workbook().read(input.name(), book, dialect, progress);
            }
        } catch (BadInputException | CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new BadInputException(
                    input.name()
                            + " cannot be read as an Excel workbook. It may be damaged, protected by a password, or in"
                            + " another format such as .xls or .ods. Save it as .xlsx or CSV.",
                    e);
        }
    }

    /** Unpacks everything once and counts, because the sizes that an archive states may be false. */
    private static void checkUnpackedSize(Input input, Progress progress) throws IOException {
        try (ZipFile zip = ZipFile.builder().setByteArray(input.bytes()).get()) {
            long total = 0;
            byte[] buffer = new byte[1 << 16];
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                Limits.check(input.name(), total + entry.getSize(), Limits.UNPACKED_BYTES, "bytes when unpacked");
                try (InputStream part = zip.getInputStream(entry)) {
                    for (int read = part.read(buffer); read >= 0; read = part.read(buffer)) {
                        total += read;
                        Limits.check(input.name(), total, Limits.UNPACKED_BYTES, "bytes when unpacked");
                        progress.check();
                    }
                }
            }
        }
    }

    private Sheet read(String file, ReadableWorkbook book, Dialect dialect, Progress progress) throws IOException {
        List<String> names = book.getSheets().map(sheet -> sheet.getName()).toList();
        int chosen = dialect.sheet() == null ? firstWithTable(book) : indexOf(dialect.sheet(), names, file);
        // A stored number always has a decimal point, whatever the language of the spreadsheet.
        Dialect used =
                new Dialect(null, null, dialect.header(), dialect.skip(), names.get(chosen), dialect.notations());
        Grid grid = new Grid(
                file, used.notations().contains(Notation.COMMA) ? used : used.withNotation(Notation.POINT), true);
        try (var rows = book.getSheet(chosen).orElseThrow().openStream()) {
            rows.forEach(row -> {
                progress.check();
                grid.add(row.getRowNum(), row.stream().map(this::text).toArray(String[]::new));
            });
        }
        String others = names.size() > 1 ? " The sheets are " + Words.list(names) + "." : "";
        return grid.finish("Read from the sheet " + Sheet.quoted(names.get(chosen)) + "." + others, names);
    }

    /** Passes over hidden sheets, and cover sheets that have no two rows of several cells. */
    private static int firstWithTable(ReadableWorkbook book) throws IOException {
        for (var sheet : book.getSheets().toList()) {
            try (var rows = sheet.openStream()) {
                if (sheet.getVisibility() == SheetVisibility.VISIBLE
                        && rows.limit(100)
                                        .filter(row -> row.getPhysicalCellCount() > 1)
                                        .count()
                                > 1) {
                    return sheet.getIndex();
                }
            }
        }
        return 0;
    }

    private static int indexOf(String sheet, List<String> names, String file) {
        int named = names.stream().map(Words::key).toList().indexOf(Words.key(sheet));
        int index = named < 0 && sheet.matches("\\d{1,4}") ? Integer.parseInt(sheet) - 1 : named;
        if (index < 0 || index >= names.size()) {
            throw new BadInputException(
                    "%s has no sheet %s. Its sheets are %s.".formatted(file, Sheet.quoted(sheet), Words.list(names)));
        }
        return index;
    }

    private String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (!(cell.getValue() instanceof BigDecimal stored) || Math.abs(stored.scale()) > Double.MAX_EXPONENT) {
            return cell.getText().strip();
        }
        String format = bareFormats.computeIfAbsent(
                Objects.toString(cell.getDataFormatString(), ""),
                written -> LITERALS.matcher(written).replaceAll(""));
        if (DATE_PARTS.matcher(format).find()) {
            LocalDateTime date = cell.getType() == CellType.NUMBER
                    ? cell.asDate()
                    : LocalDate.of(1899, 12, 30).atStartOfDay().plusSeconds(Math.round(stored.doubleValue() * 86_400));
            return Notation.DAY_FIRST.plain(
                    Math.round(date.toInstant(ZoneOffset.UTC).toEpochMilli() / 1000.0) / 86_400.0);
        }
        boolean percent = format.contains("%");
        BigDecimal shown = stored.round(SHOWN).movePointRight(percent ? 2 : 0);
        return shown.stripTrailingZeros().toPlainString() + (percent ? "%" : "");
    }
}
