package org.plpexplorer.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The units that follow numbers, and how those of one kind convert. */
public final class Units {
    private static final Pattern UNIT =
            Pattern.compile("\\d(?:[kK]\\h|\\h)?((?i:sq\\.?\\h)?[\\p{L}°\"][\\p{L}/²³.]{0,9}(?:(?<=m|ft)[23])?)$");

    /** One kind in each line: the names of each unit, and its size. */
    private static final Map<String, Size> KNOWN = sizes(
            "=1 k=1e3",
            "byte=1 kb=1e3 mb=1e6 gb=1e9 tb=1e12 kib=1024 mib=1048576 gib=1073741824 tib=1099511627776",
            "kbps=1 mbps=1e3 gbps=1e6",
            "mm=1 cm=10 m|meter|metre=1e3 km=1e6 in|inch|inches|\"=25.4 ft|feet=304.8 mi|mile=1609344",
            "mg=1 g|gram=1e3 kg=1e6 t|tonne=1e9 oz=28349.523125 lb=453592.37",
            "ms=0.001 s|sec|second=1 min|minute=60 h|hr|hour=3600 d|day=86400 wk|week=604800 mo|month=2629800 y|yr|year=31557600",
            "ml|cc|cm³=1 cl=10 dl=100 l|liter|litre=1e3 m³=1e6",
            "hz=1 khz=1e3 mhz=1e6 ghz=1e9",
            "w=1 kw=1e3 hp|bhp=745.7",
            "wh=1 kwh=1e3",
            "mah=1 ah=1e3",
            "km/h|kph=1 mph=1.609344",
            "m²|sqm|qm=1 ft²|sqft=0.09290304");

    private record Size(int kind, double size) {}

    private Units() {}

    private static Map<String, Size> sizes(String... kinds) {
        Map<String, Size> sizes = new HashMap<>();
        for (int kind = 0; kind < kinds.length; kind++) {
            for (String unit : kinds[kind].split(" ", -1)) {
                String[] sides = unit.split("=", -1);
                for (String name : sides[0].split("\\|", -1)) {
                    sizes.put(name, new Size(kind, Double.parseDouble(sides[1])));
                }
            }
        }
        return Map.copyOf(sizes);
    }

    /** The unit with which a text ends after a number, or the empty string. The k of 43k is part of the number. */
    public static String after(String text) {
        Matcher unit = UNIT.matcher(text);
        return unit.find() && !unit.group(1).equals("k") ? unit.group(1) : "";
    }

    static boolean isKnown(String unit) {
        return KNOWN.containsKey(key(unit));
    }

    /** How many of one unit make another, or NaN if they do not measure the same thing. */
    public static double ratio(String from, String to) {
        if (key(from).equals(key(to))) {
            return 1;
        }
        Size one = KNOWN.get(key(from));
        Size other = KNOWN.get(key(to));
        return one == null || other == null || one.kind() != other.kind() ? Double.NaN : one.size() / other.size();
    }

    /** The smallest of some units if they all convert, and otherwise the empty string. */
    static String common(List<String> units) {
        String smallest = units.isEmpty() ? "" : units.get(0);
        for (String unit : units) {
            double ratio = ratio(unit, smallest);
            if (Double.isNaN(ratio)) {
                return "";
            }
            smallest = ratio < 1 ? unit : smallest;
        }
        return smallest;
    }

    /** A product without the noise of binary fractions, so that 1.1k equals 1100. */
    static double times(double number, double factor) {
        double product = number * factor;
        return Double.isFinite(product)
                ? BigDecimal.valueOf(product).round(new MathContext(12)).doubleValue()
                : Double.NaN;
    }

    /** Without letter case, full stops, spaces or the s of a plural. "m2" is "m²". */
    private static String key(String unit) {
        String key = Words.key(unit)
                .replace(".", "")
                .replace(" ", "")
                .replace('2', '²')
                .replace('3', '³');
        return key.length() > 2 && key.endsWith("s") && !key.endsWith("bps") && !key.equals("inches")
                ? key.substring(0, key.length() - 1)
                : key;
    }
}
