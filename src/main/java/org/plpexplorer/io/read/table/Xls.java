package org.plpexplorer.io.read.table;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.SheetVisibility;

/** A workbook of Excel 97 to 2003. */
final class Xls implements Book {
    private static final int COLUMNS = 256;

    private final HSSFWorkbook book;
    private final Map<Short, DoubleFunction<String>> formats = new HashMap<>();

    Xls(Input input) throws IOException {
        book = new HSSFWorkbook(new ByteArrayInputStream(input.bytes()), false);
    }

    @Override
    public List<Tab> tabs() {
        return IntStream.range(0, book.getNumberOfSheets())
                .mapToObj(
                        tab -> new Tab(book.getSheetName(tab), book.getSheetVisibility(tab) == SheetVisibility.VISIBLE))
                .toList();
    }

    @Override
    public Layout layout(int tab) {
        HSSFSheet sheet = book.getSheetAt(tab);
        Layout layout = new Layout();
        layout.merged().addAll(sheet.getMergedRegions());
        sheet.forEach(row -> layout.hiddenRows().set(row.getRowNum(), row.getZeroHeight()));
        IntStream.range(0, COLUMNS).filter(sheet::isColumnHidden).forEach(layout.hiddenColumns()::set);
        return layout;
    }

    @Override
    public void read(int tab, Predicate<Row> wantsMore) {
        for (var row : book.getSheetAt(tab)) {
            String[] cells = new String[Math.max(0, row.getLastCellNum())];
            Arrays.fill(cells, "");
            row.forEach(cell -> cells[cell.getColumnIndex()] = text(cell));
            if (!wantsMore.test(new Row(row.getRowNum() + 1, cells))) {
                return;
            }
        }
    }

    private String text(Cell cell) {
        return switch (cell.getCellType() == CellType.FORMULA
                ? cell.getCachedFormulaResultType()
                : cell.getCellType()) {
            case NUMERIC -> format(cell.getCellStyle()).apply(cell.getNumericCellValue());
            case STRING -> cell.getStringCellValue().strip();
            case BOOLEAN -> cell.getBooleanCellValue() ? "TRUE" : "FALSE";
            case ERROR -> FormulaError.forInt(cell.getErrorCellValue()).getString();
            default -> "";
        };
    }

    private DoubleFunction<String> format(CellStyle style) {
        return formats.computeIfAbsent(
                style.getDataFormat(),
                id -> CellFormat.of(
                        id,
                        style.getDataFormatString(),
                        book.getInternalWorkbook().isUsing1904DateWindowing()));
    }
}
