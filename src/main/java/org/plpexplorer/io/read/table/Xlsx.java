package org.plpexplorer.io.read.table;

import static org.plpexplorer.io.read.table.XmlParts.attribute;
import static org.plpexplorer.io.read.table.XmlParts.isSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.util.CellRangeAddress;
import org.codehaus.stax2.XMLStreamReader2;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.task.Progress;

/** A workbook in Office Open XML, read as a stream. POI's own reader refuses strict workbooks and ISO dates. */
final class Xlsx implements Book {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final int LAST_COLUMN = 16_384;

    private final String file;
    private final XmlParts parts;
    private final List<Tab> tabs = new ArrayList<>();
    private final List<String> sheetParts = new ArrayList<>();
    private final List<String> strings = new ArrayList<>();
    private final Map<Integer, String> patterns = new HashMap<>();
    private final List<Integer> formatOfStyle = new ArrayList<>();
    private final Map<String, DoubleFunction<String>> formats = new HashMap<>();
    private boolean from1904;

    /** Programs that cannot calculate ask Excel to do so on opening, and save 0 as each formula's result. */
    private boolean uncalculated;

    Xlsx(Input input, Progress progress) throws IOException {
        file = input.name();
        parts = new XmlParts(input, progress);
        String main = partOf(parts.links(""), "officeDocument");
        if (parts.has("content.xml") || main.endsWith(".bin")) {
            throw new BadInputException("%s is %s, which cannot be read. Save it as .xlsx or CSV."
                    .formatted(file, main.isEmpty() ? "an OpenDocument file" : "a binary workbook (.xlsb)"));
        }
        Map<String, XmlParts.Link> links = parts.links(main);
        parts.walk(main, (element, xml) -> {
            from1904 |= element.equals("workbookPr") && isSet(xml, "date1904");
            uncalculated |= element.equals("calcPr") && isSet(xml, "fullCalcOnLoad");
            XmlParts.Link link = element.equals("sheet") ? links.get(attribute(xml, "id")) : null;
            if (link != null && parts.has(link.part())) {
                tabs.add(new Tab(attribute(xml, "name"), attribute(xml, "state").matches("|visible")));
                sheetParts.add(link.part());
            }
            return true;
        });
        parts.walk(
                partOf(links, "sharedStrings"), (element, xml) -> !element.equals("si") || strings.add(richText(xml)));
        readStyles(partOf(links, "styles"));
    }

    private static String partOf(Map<String, XmlParts.Link> links, String kind) {
        return links.values().stream()
                .filter(link -> link.kind().equals(kind))
                .map(XmlParts.Link::part)
                .findFirst()
                .orElse("");
    }

    private void readStyles(String part) throws IOException {
        parts.walk(part, (element, xml) -> {
            switch (element) {
                case "numFmt" -> patterns.put(number(xml, "numFmtId", 0), attribute(xml, "formatCode"));
                // Named styles come first, and cells do not count them.
                case "cellXfs" -> formatOfStyle.clear();
                case "xf" -> formatOfStyle.add(number(xml, "numFmtId", 0));
                default -> {}
            }
            return !element.equals("dxfs");
        });
    }

    @Override
    public List<Tab> tabs() {
        return tabs;
    }

    @Override
    public Layout layout(int tab) throws IOException {
        Layout layout = new Layout();
        if (!parts.mentions(
                sheetParts.get(tab), List.of("mergeCell", "hidden=\"1", "hidden=\"t", "hidden='", "width=\"0\""))) {
            return layout;
        }
        int[] row = {0};
        parts.walk(sheetParts.get(tab), (element, xml) -> {
            if (element.equals("row")) {
                row[0] = number(xml, "r", row[0] + 1);
                Limits.check(file, row[0], Limits.ROWS, "rows");
                layout.hiddenRows().set(row[0] - 1, isSet(xml, "hidden"));
            } else if (element.equals("col")
                    && (isSet(xml, "hidden") || attribute(xml, "width").equals("0"))) {
                layout.hiddenColumns().set(number(xml, "min", 1) - 1, Math.min(number(xml, "max", 1), LAST_COLUMN));
            } else if (element.equals("mergeCell")) {
                layout.merged().add(CellRangeAddress.valueOf(attribute(xml, "ref")));
            }
            return true;
        });
        return layout;
    }

    @Override
    public void read(int tab, Predicate<Row> wantsMore) throws IOException {
        int[] row = {0};
        List<String> cells = new ArrayList<>();
        parts.walk(sheetParts.get(tab), (element, xml) -> {
            if (!element.equals("row")) {
                return true;
            }
            row[0] = number(xml, "r", row[0] + 1);
            cells.clear();
            for (int column = 0; nextChild(xml); column++) {
                column = columnOf(attribute(xml, "r"), column);
                String text = cell(xml);
                if (!text.isEmpty()) {
                    Limits.check(file, column + 1L, Limits.COLUMNS, "columns");
                    while (cells.size() <= column) {
                        cells.add("");
                    }
                    cells.set(column, text);
                }
            }
            return wantsMore.test(new Row(row[0], cells.toArray(String[]::new)));
        });
    }

    private static int columnOf(String reference, int next) {
        int column = 0;
        for (int i = 0; i < reference.length() && reference.charAt(i) >= 'A'; i++) {
            column = 26 * column + reference.charAt(i) - 'A' + 1;
        }
        return column == 0 ? next : column - 1;
    }

    private String cell(XMLStreamReader xml) throws XMLStreamException {
        String type = attribute(xml, "t");
        String style = attribute(xml, "s");
        String value = null;
        boolean formula = false;
        while (nextChild(xml)) {
            switch (xml.getLocalName()) {
                case "v" -> value = xml.getElementText().strip();
                case "is" -> value = richText(xml);
                default -> {
                    formula |= xml.getLocalName().equals("f");
                    skip(xml);
                }
            }
        }
        if (value == null || value.isEmpty()) {
            return formula && (value == null || !type.equals("str")) ? UNSAVED : "";
        }
        if (formula && uncalculated && value.equals("0")) {
            return UNSAVED;
        }
        return switch (type) {
            case "", "n" -> formats.computeIfAbsent(style, this::format).apply(Double.parseDouble(value));
            case "s" -> strings.get(Integer.parseInt(value));
            case "b" -> value.equals("0") || value.equals("false") ? "FALSE" : "TRUE";
            case "d" -> value.replaceFirst("^(1899-12-3.)?T|T00:00(:00(\\.0+)?)?Z?$|Z$", "");
            case "str" -> unescaped(value);
            default -> value;
        };
    }

    private DoubleFunction<String> format(String style) {
        int index = style.isEmpty() ? 0 : Integer.parseInt(style);
        int id = index < formatOfStyle.size() ? formatOfStyle.get(index) : 0;
        return CellFormat.of(id, patterns.getOrDefault(id, BuiltinFormats.getBuiltinFormat(id)), from1904);
    }

    /** The text of a string's runs, without the hints on how to pronounce them. */
    private static String richText(XMLStreamReader xml) throws XMLStreamException {
        return unescaped(runs(xml));
    }

    private static String runs(XMLStreamReader xml) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        while (nextChild(xml)) {
            switch (xml.getLocalName()) {
                case "t" -> text.append(xml.getElementText());
                case "r" -> text.append(runs(xml));
                default -> skip(xml);
            }
        }
        return text.toString();
    }

    private static String unescaped(String text) {
        return (text.contains("_x")
                        ? ESCAPE.matcher(text)
                                .replaceAll(code -> Matcher.quoteReplacement(
                                        Character.toString(Integer.parseInt(code.group(1), 16))))
                        : text)
                .strip();
    }

    /** Moves to the next element within the present one, or else to its end. */
    private static boolean nextChild(XMLStreamReader xml) throws XMLStreamException {
        return xml.nextTag() == XMLStreamReader.START_ELEMENT;
    }

    private static void skip(XMLStreamReader xml) throws XMLStreamException {
        ((XMLStreamReader2) xml).skipElement();
    }

    private static int number(XMLStreamReader xml, String name, int otherwise) {
        String value = attribute(xml, name);
        return value.isEmpty() ? otherwise : Integer.parseInt(value);
    }
}
