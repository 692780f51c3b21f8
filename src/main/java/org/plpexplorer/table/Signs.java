package org.plpexplorer.table;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The currency and percent signs that numbers are written with. */
final class Signs {
    static final String PERCENT = "%";

    /** Not every code of ISO 4217, because some are also words and brands: TOP 10, AMD 5600. */
    private static final String NAMED = "(?<!\\p{L})(?:[A-Z]{1,3}\\$|[A-Z]{2}¥|USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD"
            + "|NZD|HKD|SGD|TWD|KRW|SEK|NOK|DKK|ISK|PLN|CZK|HUF|RON|BGN|RUB|UAH|TRY|ILS|AED|SAR|EGP|ZAR|NGN|KES|BRL|MXN"
            + "|ARS|CLP|COP|THB|IDR|MYR|PHP|VND|PKR|kr\\.?|zł|Kč|Rs\\.?|Rp|Fr\\.|円|元|원)(?!\\p{L})";

    private static final Pattern NAME = Pattern.compile(NAMED);
    private static final Pattern SIGN = Pattern.compile(NAMED + "|[\\p{Sc}%]");
    private static final Set<String> WRITTEN_AFTER = Set.of(PERCENT, "kr", "kr.", "zł", "Kč", "円", "元", "원");

    /** The currencies that a sign can stand for. */
    private static final Map<String, List<String>> CODES = Arrays.stream(
                    ("$=USD US$=USD €=EUR £=GBP ¥=JPY,CNY ￥=JPY,CNY JP¥=JPY CN¥=CNY 円=JPY 元=CNY RMB=CNY ₹=INR Rs=INR,PKR"
                                    + " ₩=KRW 원=KRW kr=SEK,NOK,DKK,ISK zł=PLN Kč=CZK Fr=CHF R$=BRL C$=CAD CA$=CAD A$=AUD"
                                    + " AU$=AUD NZ$=NZD HK$=HKD S$=SGD NT$=TWD MX$=MXN ₽=RUB ₴=UAH ₺=TRY ₪=ILS ₦=NGN"
                                    + " ฿=THB Rp=IDR ₱=PHP ₫=VND")
                            .split(" ", -1))
            .map(entry -> entry.split("=", -1))
            .collect(Collectors.toMap(entry -> entry[0], entry -> List.of(entry[1].split(",", -1))));

    private Signs() {}

    /** The sign in a cell, or the empty string. */
    static String in(String cell) {
        if (cell.isEmpty()
                || (Character.isDigit(cell.charAt(0)) && Character.isDigit(cell.charAt(cell.length() - 1)))) {
            return "";
        }
        if (cell.length() > 1 && Character.getType(cell.charAt(0)) == Character.CURRENCY_SYMBOL) {
            return cell.substring(0, 1);
        }
        Matcher sign = SIGN.matcher(cell);
        return sign.find() ? sign.group() : "";
    }

    /** A cell without a currency that is written in letters. */
    static String withoutName(String cell) {
        return NAME.matcher(cell).replaceFirst("");
    }

    /** Whether two signs can mean the same, as "€" and "EUR" do. */
    static boolean agree(String one, String other) {
        return !Collections.disjoint(codesOf(one), codesOf(other));
    }

    private static List<String> codesOf(String sign) {
        return CODES.getOrDefault(sign.replace(".", ""), List.of(sign));
    }

    /** Digits with their sign where people expect it: "$5", "CHF 5", "5 zł", "5%". */
    static String around(String digits, String sign) {
        boolean word =
                sign.length() > 1 && Character.getType(sign.charAt(sign.length() - 1)) != Character.CURRENCY_SYMBOL;
        String gap = word ? " " : "";
        return WRITTEN_AFTER.contains(sign) ? digits + gap + sign : sign + gap + digits;
    }
}
