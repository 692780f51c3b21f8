package org.plpexplorer.drawing;

import java.awt.Color;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** The colours of a picture. The first and second are told apart by the colour-blind, and always come with a letter. */
public record Palette(
        Color page,
        Color card,
        Color header,
        Color border,
        Color edge,
        Color text,
        Color muted,
        Color accent,
        Color first,
        Color second,
        Color both,
        Color emphasis,
        Color right,
        Color wrong) {
    public static final Palette LIGHT = of(
            0xffffff, 0xffffff, 0xeaf1f8, 0xafb8c1, 0x9aa4af, 0x1f2328, 0x59636e, 0x0969da, 0x0072b2, 0xc24e00,
            0x6e40c9, 0xbf8700, 0x2a9d8f, 0xe76f51);
    public static final Palette DARK = of(
            0x0d1117, 0x161b22, 0x222d3d, 0x48515c, 0x636e7b, 0xe6edf3, 0x9aa4af, 0x58a6ff, 0x3d9be0, 0xe8812f,
            0xa882f5, 0xe3b341, 0x2a9d8f, 0xe76f51);

    private static Palette of(int... rgb) {
        Color[] c = Arrays.stream(rgb).mapToObj(Color::new).toArray(Color[]::new);
        return new Palette(c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7], c[8], c[9], c[10], c[11], c[12], c[13]);
    }

    /** A faint, opaque shade of a colour to lie behind text. */
    Color tint(Color color) {
        return between(color, card, 0.8);
    }

    /** The colour that lies a share of the way from one to another. */
    static Color between(Color from, Color to, double share) {
        IntBinaryOperator mixed = (one, other) -> (int) Math.round(one + share * (other - one));
        return new Color(
                mixed.applyAsInt(from.getRed(), to.getRed()),
                mixed.applyAsInt(from.getGreen(), to.getGreen()),
                mixed.applyAsInt(from.getBlue(), to.getBlue()));
    }
}
