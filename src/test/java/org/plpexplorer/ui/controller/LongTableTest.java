package org.plpexplorer.ui.controller;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.task.Progress;

/** A change to a long table is a job, during which the user goes on typing. */
class LongTableTest {
    private final ManualScheduler scheduler = new ManualScheduler(UnaryOperator.identity());
    private final List<String> told = new ArrayList<>();
    private final Services services = Services.of(scheduler, (DialogService) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {DialogService.class}, (dialogs, method, arguments) -> {
                told.add(String.valueOf(arguments[1]));
                return null;
            }));
    private final TableController table = new TableController(services);

    LongTableTest() {
        String csv =
                IntStream.range(0, 30_000).mapToObj(row -> "\nVW," + row % 50).collect(joining("", "Make,Price", ""));
        Dataset cars = Draft.of(Sheet.read(Input.of("cars", csv), Dialect.GUESS, Progress.NONE))
                .build(Progress.NONE)
                .dataset();
        services.workspace().add("Open", id -> new DatasetItem(id, cars));
    }

    private List<String> firstPricesInTheEnd() {
        scheduler.runAll(new SplittableRandom(1));
        Dataset cars = services.workspace().focus().dataset().orElseThrow();
        return IntStream.range(0, 3).mapToObj(row -> cars.cell(row, 1)).toList();
    }

    @Test
    void editsWaitForEachOther() {
        IntStream.range(0, 3).forEach(row -> table.edit(start -> start.setting(new int[] {row}, "Price", "7" + row)));

        assertThat(firstPricesInTheEnd()).containsExactly("70", "71", "72");
        assertThat(told).isEmpty();
    }

    @Test
    void anEditNeverLandsInARowThatHasMovedIntoItsPlace() {
        table.edit(start -> start.deletingRows(new int[] {0}));
        table.edit(start -> start.setting(new int[] {1}, "Price", "99"));

        assertThat(firstPricesInTheEnd()).containsExactly("1", "2", "3");
        assertThat(told).singleElement().asString().contains("Make it again");
    }
}
