package org.plpexplorer.drawing;

import java.awt.Color;
import org.plpexplorer.figure.Figure;

/**
 * The colours of curves and learners. The first seven are Okabe and Ito's, which the colour-blind tell apart. There are
 * 13, which shares no factor with the numbers of marks and dash patterns, so two curves with the same colour differ in
 * those.
 */
public final class Inks {
    private static final int[] ON_LIGHT = {
        0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x222222, 0x56b4e9, 0x882255, 0x999933, 0x8c510a, 0x5e3c99,
        0x7f7f7f, 0x115544
    };
    private static final int[] ON_DARK = {
        0x56b4e9, 0xf0843c, 0x2fc79b, 0xe09bc3, 0xf0e442, 0xe6edf3, 0x7f8cff, 0xf0647c, 0xb5bd5a, 0xc9a27a, 0xb98cf0,
        0x9a9a9a, 0xa5ecd8
    };

    private Inks() {}

    public static Color of(int look, Palette palette) {
        return new Color((palette.equals(Palette.DARK) ? ON_DARK : ON_LIGHT)[look % Figure.COLOURS]);
    }
}
