package org.plpexplorer.table;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Reads numbers as people write them: with signs, thousands separators, currencies and percent signs. */
final class Numerals {
    private static final Pattern EXPONENT = Pattern.compile("[eE][-+]?\\d{1,3}");
    private static final Pattern MULTIPLE = Pattern.compile("(.*\\d)\\h?([kKmMbB]|bn)(\\h?\\p{Sc})?");

    private static final int LONGEST = 60;
    private static final int EXACT_DIGITS = 15;
    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> 10 * power).limit(EXACT_DIGITS + 1).toArray();

    private Numerals() {}

    /** The number, or NaN. A whole number with a leading zero is a code, not a number. */
    static double parse(String text, char decimal, char thousands) {
        if (text.isEmpty() || text.length() > LONGEST) {
            return Double.NaN;
        }
        if (text.charAt(0) >= '０' && text.charAt(0) <= '９') {
            return parse(Normalizer.normalize(text, Normalizer.Form.NFKC), decimal, thousands);
        }
        boolean lettered = Character.isLetter(text.charAt(0))
                || (text.length() > 1 && Character.isLetter(text.charAt(1)))
                || !isDigit(text.charAt(text.length() - 1));
        String bare = lettered ? Signs.withoutName(text).strip() : text;
        Matcher multiple = lettered ? MULTIPLE.matcher(bare) : null;
        if (multiple != null && multiple.matches()) {
            return multiplied(
                    parse(multiple.group(1), decimal, thousands),
                    multiple.group(2).charAt(0),
                    text);
        }
        int from = 0;
        int to = bare.length();
        boolean bracketed = bare.startsWith("(") && bare.endsWith(")");
        if (bracketed) {
            from++;
            to--;
        }
        int signs = 0;
        boolean negative = bracketed;
        for (; from < to && !isDigit(bare.charAt(from)) && bare.charAt(from) != decimal; from++) {
            char c = bare.charAt(from);
            if (c == '-' || c == '−' || c == '+') {
                negative = c != '+';
                signs++;
            } else if (!isDecoration(c)) {
                return Double.NaN;
            }
        }
        while (to > from && !isDigit(bare.charAt(to - 1)) && isDecoration(bare.charAt(to - 1))) {
            to--;
        }
        double size = signs > 1 ? Double.NaN : unsigned(bare, from, to, decimal, thousands);
        return negative ? 0 - size : size;
    }

    /** 43k, $1.2m and $2B are amounts, but 2700K is a temperature, 5m a length and 2B a size. */
    private static double multiplied(double number, char letter, String text) {
        int thousands = "kmb".indexOf(Character.toLowerCase(letter)) + 1;
        boolean amount = !Signs.in(text).isEmpty()
                || letter == 'k'
                || ((letter == 'K' || letter == 'M') && Math.abs(number) < 1_000);
        return amount ? Units.times(number, Math.pow(1_000, thousands)) : Double.NaN;
    }

    private static double unsigned(String text, int from, int to, char decimal, char thousands) {
        long mantissa = 0;
        int digits = 0;
        int decimals = -1;
        int run = 0;
        boolean grouped = false;
        int at = from;
        for (; at < to; at++) {
            char c = text.charAt(at);
            if (isDigit(c)) {
                mantissa = 10 * mantissa + (c - '0');
                digits++;
                if (decimals < 0) {
                    run++;
                } else {
                    decimals++;
                }
            } else if (c == decimal && decimals < 0) {
                decimals = 0;
            } else if (decimals < 0 && (c == thousands || c == '\'' || c == '’' || Character.isSpaceChar(c))) {
                // Inner groups of two are the Indian way: 12,34,567.
                if (run > 3 || run < (grouped ? 2 : 1) || text.charAt(from) == '0') {
                    return Double.NaN;
                }
                grouped = true;
                run = 0;
            } else {
                break;
            }
        }
        boolean code = digits > 1 && decimals < 0 && at == to && text.charAt(from) == '0';
        if (digits == 0 || code || (grouped && run != 3)) {
            return Double.NaN;
        }
        if (at == to && digits <= EXACT_DIGITS) {
            return mantissa / POWERS_OF_TEN[Math.max(decimals, 0)];
        }
        if (at < to && !EXPONENT.matcher(text).region(at, to).matches()) {
            return Double.NaN;
        }
        StringBuilder plain = new StringBuilder();
        for (int i = from; i < at; i++) {
            char c = text.charAt(i);
            if (c == decimal || isDigit(c)) {
                plain.append(c == decimal ? '.' : c);
            }
        }
        double number = Double.parseDouble(plain.append(text, at, to).toString());
        return Double.isFinite(number) ? number : Double.NaN;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isDecoration(char c) {
        return c == '%' || Character.isSpaceChar(c) || Character.getType(c) == Character.CURRENCY_SYMBOL;
    }
}
