package org.plpexplorer.ui.view;

import static org.plpexplorer.ui.view.Thumbnail.Ink.GREY;
import static org.plpexplorer.ui.view.Thumbnail.Ink.LINE;
import static org.plpexplorer.ui.view.Thumbnail.Ink.SOFT;
import static org.plpexplorer.ui.view.Thumbnail.Ink.STRONG;
import static org.plpexplorer.ui.view.Thumbnail.Ink.TICK;

import javafx.scene.Node;

/** What each sample leads to, as the picture on its card. */
final class Thumbnails {
    private Thumbnails() {}

    static Node of(String sample) {
        Thumbnail picture = new Thumbnail();
        switch (sample) {
            case "The paper's cars" -> figure1(picture);
            case "Four kinds of tree" -> fourTrees(picture);
            case "Buying a used car" -> question(picture);
            case "Auto MPG" -> cutNumber(picture);
            case "Wine" -> twoCuts(picture);
            case "German credit" -> priorities(picture);
            case "Tic-tac-toe" -> board(picture);
            case "Crackers" -> segments(picture);
            case "What to pack" -> checklist(picture);
            default -> throw new IllegalArgumentException("There is no picture of " + sample);
        }
        return picture.node();
    }

    /** The paper's tree: a root of three values, with a node under each. */
    private static void figure1(Thumbnail picture) {
        picture.box(STRONG, 41, 9, 30, 13);
        int[] values = {2, 3, 2};
        for (int child = 0; child < values.length; child++) {
            double x = 22 + 34 * child;
            picture.line(LINE, 47 + 9 * child, 22, x, 39).box(SOFT, x - 14, 39, 28, 13);
            for (int value = 0; value < values[child]; value++) {
                double leaf = x + 10 * (value - (values[child] - 1) / 2.0);
                picture.line(LINE, (x + leaf) / 2, 52, leaf, 64).box(GREY, leaf - 3.5, 64, 7, 7);
            }
        }
    }

    /** Two chains and two forks, the second of each with a preference that depends. */
    private static void fourTrees(Thumbnail picture) {
        for (int kind = 0; kind < 2; kind++) {
            double x = 29 + 54 * kind;
            picture.line(LINE, x - 10, 19, x - 5, 19).line(LINE, x + 5, 19, x + 10, 19);
            picture.box(STRONG, x - 20, 14, 10, 10).box(SOFT, x + 10, 14, 10, 10);
            if (kind == 0) {
                picture.box(SOFT, x - 5, 14, 10, 10);
            } else {
                picture.box(SOFT, x - 5, 9, 10, 9).box(GREY, x - 5, 20, 10, 9);
            }
            picture.line(LINE, x - 3, 50, x - 12, 60).line(LINE, x + 3, 50, x + 12, 60);
            picture.box(STRONG, x - 8, 40, 16, 10)
                    .box(SOFT, x - 20, 60, 16, 10)
                    .box(kind == 0 ? SOFT : GREY, x + 4, 60, 16, 10);
        }
    }

    /** The interview: two cards, of which one is chosen. */
    private static void question(Thumbnail picture) {
        for (int card = 0; card < 2; card++) {
            double x = 9 + 50 * card;
            picture.box(card == 0 ? TICK : LINE, x, 10, 44, 60).box(card == 0 ? STRONG : GREY, x + 6, 17, 26, 6);
            for (int line = 0; line < 3; line++) {
                picture.box(card == 0 ? SOFT : GREY, x + 6, 28 + 8 * line, 32 - 7 * ((line + card) % 3), 4);
            }
        }
        picture.line(TICK, 25, 59, 29, 63, 37, 54);
    }

    /** The spread of a number, and where a node cuts it. */
    private static void cutNumber(Thumbnail picture) {
        int[] heights = {18, 42, 52, 38, 32, 27, 22, 14, 7};
        for (int bar = 0; bar < heights.length; bar++) {
            picture.box(bar < 4 ? SOFT : GREY, 9 + 10 * bar + (bar < 4 ? 0 : 6), 70 - heights[bar], 8, heights[bar]);
        }
        picture.line(TICK, 51, 14, 51, 70).box(STRONG, 41, 8, 20, 8);
    }

    /** Three classes that two cuts tell apart. */
    private static void twoCuts(Thumbnail picture) {
        int[][] offsets = {{-11, -5}, {-3, -9}, {8, -6}, {-7, 5}, {2, 0}, {12, 3}, {4, 9}};
        for (int[] offset : offsets) {
            picture.dot(STRONG, 82 + offset[0], 22 + offset[1], 3)
                    .dot(SOFT, 30 - offset[0], 23 + offset[1], 3)
                    .dot(GREY, 56 + 3 * offset[0], 59 - offset[1], 3);
        }
        picture.line(LINE, 8, 42, 104, 42).line(LINE, 56, 8, 56, 42);
    }

    /** A chain of tables, the most important first. */
    private static void priorities(Thumbnail picture) {
        for (int table = 0; table < 3; table++) {
            double y = 10 + 23 * table;
            picture.box(table == 0 ? STRONG : SOFT, 10, y, 28, 14);
            if (table < 2) {
                picture.line(LINE, 24, y + 14, 24, y + 23);
            }
            for (int value = 0; value < 3 - table % 2; value++) {
                picture.box(GREY, 44 + 21 * value, y + 3, 16, 8);
            }
        }
    }

    private static void board(Thumbnail picture) {
        for (int at = 1; at < 3; at++) {
            picture.line(LINE, 23 + 22 * at, 8, 23 + 22 * at, 72).line(LINE, 24, 7 + 22 * at, 88, 7 + 22 * at);
        }
        for (int at = 0; at < 3; at++) {
            double x = 34 + 22 * at;
            double y = 18 + 22 * at;
            picture.line(TICK, x - 5, y - 5, x + 5, y + 5).line(TICK, x - 5, y + 5, x + 5, y - 5);
        }
        picture.dot(LINE, 78, 18, 5.5).dot(LINE, 34, 40, 5.5);
    }

    /** Kinds of people, each with its share. */
    private static void segments(Thumbnail picture) {
        Thumbnail.Ink[] inks = {STRONG, SOFT, GREY};
        int[] people = {7, 4, 2};
        for (int kind = 0; kind < inks.length; kind++) {
            for (int person = 0; person < people[kind]; person++) {
                double x = 15 + 13.6 * person;
                double y = 12 + 22 * kind;
                picture.dot(inks[kind], x, y, 3).box(inks[kind], x - 4.5, y + 4, 9, 9);
            }
        }
    }

    /** Items to take, each with how many past cases speak for it. */
    private static void checklist(Thumbnail picture) {
        int[] support = {68, 58, 44, 18};
        for (int item = 0; item < support.length; item++) {
            double y = 15 + 16.5 * item;
            boolean taken = item < 3;
            picture.box(taken ? SOFT : GREY, 32, y - 4, support[item], 8);
            if (taken) {
                picture.line(TICK, 13, y, 17, y + 4, 24, y - 4);
            } else {
                picture.line(LINE, 14, y, 23, y);
            }
        }
    }
}
