package org.plpexplorer.ui.kit;

import java.util.Objects;
import java.util.function.IntUnaryOperator;
import javafx.collections.ObservableListBase;

/** Numbers as the items of a list or table, without an object for each: a million rows cost nothing until shown. */
public final class Indices extends ObservableListBase<Integer> {
    private final int size;
    private final IntUnaryOperator at;

    private Indices(int size, IntUnaryOperator at) {
        this.size = size;
        this.at = at;
    }

    public static Indices upTo(int size) {
        return new Indices(size, index -> index);
    }

    public static Indices of(int[] numbers) {
        return new Indices(numbers.length, index -> numbers[index]);
    }

    @Override
    public Integer get(int index) {
        return at.applyAsInt(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
