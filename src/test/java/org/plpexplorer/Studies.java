package org.plpexplorer;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.task.Progress;

/** A small choice study with known people. */
public final class Studies {
    public static final int PEOPLE = 20;
    public static final int TASKS = 12;
    private static final List<String> BRANDS = List.of("Acme", "Bolt", "Cora");

    private Studies() {}

    /** The first half always take the cheapest, and are young. The others always take Bolt. */
    public static Dataset twoKinds() {
        Random random = new Random(3);
        StringBuilder text = new StringBuilder("id,age,task,brand,price,chosen\n");
        for (int person = 0; person < PEOPLE; person++) {
            boolean thrifty = 2 * person < PEOPLE;
            for (int task = 1; task <= TASKS; task++) {
                int[] prices = random.ints(10, 40).distinct().limit(3).toArray();
                for (int at = 0; at < 3; at++) {
                    boolean chosen =
                            thrifty ? prices[at] == Arrays.stream(prices).min().orElseThrow() : at == 1;
                    text.append("%d,%s,%d,%s,%d,%s\n"
                            .formatted(
                                    person + 1, thrifty ? "young" : "old", task, BRANDS.get(at), prices[at], chosen));
                }
            }
        }
        return Draft.of(Sheet.read(Input.of("Two kinds", text.toString()), Dialect.GUESS, Progress.NONE))
                .recognised(Progress.NONE)
                .build(Progress.NONE)
                .dataset();
    }
}
