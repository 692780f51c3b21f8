package org.plpexplorer.experiment.paper;

import java.util.List;

/**
 * The numbers of Xudong Liu and Miroslaw Truszczynski, "Learning Partial Lexicographic Preference Trees and Forests over
 * Multi-Valued Attributes", GCAI 2016, pages 314-328; those of Table 3 as in Liu's dissertation. Each line is one column
 * of a table, with a number for each dataset in the order of {@link PaperData}. They are only ever shown and compared.
 */
public enum Published {
    DATASETS(2, "The datasets", 0, """
            Attributes | 9 6 10 10 10 5 10 8 10 9 10 10
            Outcomes | 270 1728 520 914 118 62 184 1266 115 958 455 177
            Strict examples | 9009 682721 66079 172368 3472 792 8448 548064 3196 207832 76713 10322
            Equivalence examples | 27306 809407 68861 244873 3431 1099 8388 252681 3359 250571 26572 5254
            """),
    SMALL_SAMPLES(3, "Accuracy (%) of UIUP trees learned from 250 examples", 1, """
            Exact | 88.4 84.8 91.1 72.2 87.0 87.5 84.8 91.8 93.2 72.1 76.8 96.0
            Greedy | 88.2 83.6 89.3 72.2 79.6 86.8 70.3 91.7 92.6 71.9 76.6 95.5
            """),
    TREES(4, "Accuracy (%) of greedy trees learned from 70% of the pairs", 1, """
            UIUP | 90.7 85.8 91.4 74.3 87.1 88.2 71.6 92.9 93.4 73.9 79.2 95.5
            UICP-1 | 91.4 86.0 91.7 74.6 86.9 89.5 74.2 93.0 94.9 74.5 80.4 97.8
            CIUP breadth-first | 91.0 85.8 91.6 74.3 87.2 87.3 77.1 93.0 95.4 74.4 80.3 97.8
            CIUP depth-first | 90.7 85.9 92.0 74.5 88.5 86.9 75.6 93.0 94.8 75.4 80.0 97.5
            CICP | 91.4 86.0 92.2 75.7 90.4 90.0 76.6 93.0 95.7 76.2 81.2 97.8
            """),
    LARGEST_TREES(5, "The largest possible trees, and the training examples", 0, """
            UIUP | 9 6 10 10 10 5 10 8 10 9 10 10
            UICP-1 | 33 21 37 37 19 17 37 29 19 25 37 37
            CI | 87381 853 91477 349525 1023 341 91477 7765 1023 9841 349525 349525
            Training examples | 6306 477904 46255 120657 2430 554 5913 383644 2237 145482 53699 7225
            """),
    TREE_SIZES(6, "Mean size of the greedy trees", 1, """
            UIUP | 6.7 6.0 9.0 9.7 9.6 4.5 7.6 8.0 8.4 8.0 9.0 5.1
            UICP-1 | 21.8 17.0 24.7 36.0 17.2 14.7 20.7 25.7 13.7 21.8 32.7 13.3
            CIUP breadth-first | 19.8 73.2 31.3 49.8 19.8 8.3 15.7 56.2 13.0 36.8 33.9 14.2
            CIUP depth-first | 28.0 108.9 78.6 210.3 31.5 10.8 22.7 121.0 18.4 126.8 101.3 16.9
            CICP | 25.7 109.5 81.1 190.0 30.6 10.0 16.3 116.9 19.0 115.2 105.4 14.6
            """),
    UIUP_FORESTS(7, "Accuracy (%) of UIUP trees and forests", 1, """
            Greedy tree | 90.7 85.8 91.4 74.3 87.1 88.2 71.6 92.9 93.4 73.9 79.2 95.5
            Greedy forest | 93.4 91.9 91.5 75.4 83.0 89.1 78.8 93.2 93.7 75.1 82.7 95.8
            Exact forest | 95.1 89.2 93.1 77.9 92.5 90.8 90.2 94.0 94.9 77.2 81.9 96.9
            """),
    FORESTS(8, "Accuracy (%) of greedy forests", 1, """
            UIUP | 93.4 91.9 91.5 75.4 83.0 89.1 78.8 93.2 93.7 75.1 82.7 95.8
            UICP-1 | 94.1 88.3 91.6 73.8 87.9 90.1 87.2 89.9 93.5 75.2 81.8 95.4
            CIUP breadth-first | 93.7 91.4 92.8 76.1 89.3 90.0 92.2 93.3 93.6 76.6 83.2 97.5
            CIUP depth-first | 94.1 89.7 92.9 76.1 89.4 90.1 92.2 93.4 93.6 76.5 83.2 97.8
            CICP | 94.0 91.4 93.0 76.2 89.5 90.2 91.8 93.4 93.7 76.9 83.4 97.8
            """);

    private final int number;
    private final String caption;
    private final int decimals;
    private final String text;

    Published(int number, String caption, int decimals, String text) {
        this.number = number;
        this.caption = caption;
        this.decimals = decimals;
        this.text = text;
    }

    /** Such as "Table 4". */
    String label() {
        return "Table " + number;
    }

    String caption() {
        return caption;
    }

    int decimals() {
        return decimals;
    }

    List<String> columns() {
        return text.lines().map(line -> line.substring(0, line.indexOf(" | "))).toList();
    }

    public double value(PaperData data, int column) {
        String line = text.lines().toList().get(column);
        return Double.parseDouble(line.substring(line.indexOf('|') + 2).split(" ", -1)[data.ordinal()]);
    }
}
