package org.plpexplorer.ui.controller;

import java.util.List;
import java.util.random.RandomGenerator;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Role;
import org.plpexplorer.task.Progress;

/** Small tables with much the same columns, but other values, numbers and blanks, so that models cross between them. */
final class RandomTables {
    private static final List<String> MAKES = List.of("Honda", "Ford", "Škoda", "VW", "=1+1", "");
    private static final List<String> FUELS = List.of("petrol", "diesel", "hybrid");

    private RandomTables() {}

    static String csv(RandomGenerator random) {
        boolean people = random.nextInt(3) == 0;
        boolean doors = random.nextInt(4) > 0;
        int firstMake = random.nextInt(3);
        int cheapest = 1_000 * random.nextInt(5, 12);
        StringBuilder text =
                new StringBuilder("Make,Fuel,Price,%s%sScore\n".formatted(doors ? "Doors," : "", people ? "Who," : ""));
        for (int row = random.nextInt(12, 18); row > 0; row--) {
            text.append("%s,%s,%s,%s%s%d\n"
                    .formatted(
                            MAKES.get(firstMake + (row < 3 ? row : random.nextInt(4))),
                            FUELS.get(row < 3 ? row : random.nextInt(3)),
                            random.nextInt(12) == 0 ? "" : "$" + (cheapest + random.nextInt(9_000)),
                            doors ? 3 + (row < 3 ? row : random.nextInt(3)) + "," : "",
                            people ? "p" + row % 2 + "," : "",
                            row < 5 ? row : random.nextInt(5)));
        }
        return text.toString();
    }

    /** As a user would leave the preview. */
    static Dataset imported(Draft opened) {
        Draft draft =
                opened.withRole(opened.sheet().indexOf("Score"), Role.LABEL).withOrder(LabelOrder.of(Direction.HIGHER));
        int who = draft.sheet().table().indexOf("Who");
        return (who < 0 ? draft : draft.withRole(who, Role.PERSON))
                .build(Progress.NONE)
                .dataset();
    }
}
