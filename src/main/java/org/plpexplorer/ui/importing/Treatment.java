package org.plpexplorer.ui.importing;

import org.plpexplorer.io.read.values.Coding;
import org.plpexplorer.model.Quantity;

/** What learners get of a column of numbers. */
enum Treatment {
    NUMBER("Number"),
    RANGES("Ranges"),
    CATEGORIES("Categories");

    final String word;

    Treatment(String word) {
        this.word = word;
    }

    static Treatment of(Coding coding) {
        Quantity.Binding binding = coding.binding();
        if (binding == null) {
            return CATEGORIES;
        }
        return binding == Quantity.Binding.CUTS || binding == Quantity.Binding.COUNT ? RANGES : NUMBER;
    }
}
