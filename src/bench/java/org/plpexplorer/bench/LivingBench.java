package org.plpexplorer.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Revision;
import org.plpexplorer.explain.shortlist.Movement;
import org.plpexplorer.explain.shortlist.Shortlist;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.revise.FileUpdate;
import org.plpexplorer.io.revise.Rereading;
import org.plpexplorer.io.revise.TableEdit;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Tree;
import org.plpexplorer.model.Verdict;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.TableChanges;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.task.Progress;

/** The time of edits and of an update from a file, on a long list of cars with answers and a tree: {@code src/bench/run LivingBench}. */
public final class LivingBench {
    private static final int RUNS = 5;

    private LivingBench() {}

    public static void main(String[] args) throws IOException {
        int rows = args.length > 0 ? Integer.parseInt(args[0]) : 100_000;
        Path folder = Files.createTempDirectory("living");
        List<String> lines =
                IntStream.range(0, rows).mapToObj(car -> line(car, 0)).toList();
        List<String> later = new ArrayList<>(IntStream.range(rows / 20, rows + rows / 20)
                .mapToObj(car -> line(car, car % 10 == 0 ? 500 : 0))
                .toList());
        Collections.shuffle(later, new Random(1));
        Path first = written(folder.resolve("first.csv"), lines);
        Path second = written(folder.resolve("second.csv"), later);
        Dataset cars = time(
                "Open the file",
                () -> Draft.open(first, Dialect.GUESS, Progress.NONE)
                        .build(Progress.NONE)
                        .dataset());
        for (int answer = 0; answer < 50; answer++) {
            cars = cars.judged(
                    cars.domain(),
                    Judgment.of(
                            NamedOutcome.of(cars, answer), NamedOutcome.of(cars, rows - 1 - answer), Verdict.BETTER));
        }
        Tree tree = Tree.chain(
                cars.domain(), List.of(LocalPreference.byNumber(cars.domain().indexOf("Price"), true)));
        DatasetItem item = new DatasetItem(1, cars);
        Project project = new Project(List.of(item, new ModelItem(2, 1, "Tree", tree, null)));
        Map<String, UnaryOperator<TableEdit>> edits = new LinkedHashMap<>();
        edits.put("Edit a cell", start -> start.setting(new int[] {7}, "Price", "$1,234"));
        edits.put("Add a row", TableEdit::addingRow);
        edits.put("Delete a row", start -> start.deletingRows(new int[] {7}));
        edits.forEach((name, change) -> time(name, () -> {
            TableEdit edit = change.apply(TableEdit.of(item.dataset()));
            return TableChanges.apply(project, item, revised(item, Rereading.of(item.dataset(), edit), edit.rows()));
        }));
        Dataset updated = time("Update from the shuffled file", () -> {
            FileUpdate update = FileUpdate.of(item.dataset(), second, Progress.NONE);
            Dataset now = revised(item, update.draft(), update.rows());
            return now.withSource(update.rememberedIn(now.source()));
        });
        Shortlist list = Shortlist.of(tree, updated.readAs(tree.domain()), Progress.NONE);
        System.out.println(time(
                        "Mark the ranking",
                        () -> Movement.of(list, Progress.NONE).orElseThrow())
                .summary());
        for (Path path : List.of(first, second, folder)) {
            Files.delete(path);
        }
    }

    private static Dataset revised(DatasetItem item, Draft draft, RowMap rows) {
        return new Revision(item.dataset(), draft.build(Progress.NONE).dataset(), rows).dataset();
    }

    private static String line(int car, int rise) {
        SplittableRandom random = new SplittableRandom(car);
        return "Model %d,$%d,%d,%d,Make %d,Fuel %d,Colour %d,https://cars.example/ad/%d"
                .formatted(
                        random.nextInt(300_000),
                        random.nextInt(3_000, 30_000) + rise,
                        random.nextInt(200_000),
                        random.nextInt(2_005, 2_025),
                        random.nextInt(30),
                        random.nextInt(4),
                        random.nextInt(12),
                        car);
    }

    private static Path written(Path file, List<String> lines) throws IOException {
        return Files.write(
                file,
                Stream.concat(Stream.of("Name,Price,Mileage,Year,Make,Fuel,Colour,Link"), lines.stream())
                        .toList());
    }

    private static <T> T time(String name, Supplier<T> work) {
        long[] times = new long[RUNS];
        T result = work.get();
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            result = work.get();
            times[run] = (System.nanoTime() - start) / 1_000_000;
        }
        Arrays.sort(times);
        System.out.printf("%-32s %,6d ms%n", name, times[RUNS / 2]);
        return result;
    }
}
