package org.plpexplorer.learn.people;

final class K {
    static double d(String n, double v) {
        return Double.parseDouble(System.getProperty(n, "" + v));
    }
}
