package org.plpexplorer.io.revise;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.plpexplorer.io.revise.Revising.edited;
import static org.plpexplorer.io.revise.Revising.read;
import static org.plpexplorer.io.revise.Revising.set;
import static org.plpexplorer.io.revise.Revising.update;
import static org.plpexplorer.io.revise.Revising.updated;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.edit.DomainEdit;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.DomainChanges;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.TableChanges;
import org.plpexplorer.table.Table;

class MergeTest {
    private static final String CARS = "Name,Price,Colour\nGolf,9000,red\nPolo,5000,blue\nUp,4000,red\n";
    private static final List<String> BLANK = List.of("", "", "");

    /** The same rules on maps from a row's name to its three other cells. */
    private static final class Model {
        final Set<String> deleted = new HashSet<>();
        Map<String, List<String>> file = new LinkedHashMap<>();
        Map<String, List<String>> table = new LinkedHashMap<>();

        void update(Map<String, List<String>> next) {
            Map<String, List<String>> merged = new LinkedHashMap<>();
            deleted.retainAll(next.keySet());
            next.forEach((name, theirs) -> {
                List<String> base = file.getOrDefault(name, BLANK);
                List<String> mine = table.getOrDefault(name, BLANK);
                if (!deleted.contains(name)) {
                    merged.put(
                            name,
                            new ArrayList<>(IntStream.range(0, 3)
                                    .mapToObj(at -> (theirs.get(at).equals(base.get(at)) ? mine : theirs).get(at))
                                    .toList()));
                }
            });
            table.forEach((name, mine) -> {
                if (!file.containsKey(name)) {
                    merged.putIfAbsent(name, mine);
                }
            });
            file = next;
            table = merged;
        }
    }

    @Property(seed = "1", tries = 60)
    void editsAndUpdatesAreAThreeWayMerge(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Model model = new Model();
        Map<String, List<String>> first = new LinkedHashMap<>();
        IntStream.range(0, 12).forEach(car -> first.put("Car " + car, cells(random)));
        model.update(first);
        List<String> headings = new ArrayList<>(List.of("Price", "Mileage", "Weight"));
        Dataset dataset = read(csv(headings, first));
        for (int step = 0; step < 25; step++) {
            List<String> names = List.copyOf(model.table.keySet());
            int row = random.nextInt(names.size());
            int column = random.nextInt(3);
            switch (random.nextInt(8)) {
                case 0, 1 -> {
                    String text = cell(random);
                    requireNonNull(model.table.get(names.get(row))).set(column, text);
                    dataset = set(dataset, row, headings.get(column), text);
                }
                case 2 -> {
                    String name = "Car " + (100 + step);
                    List<String> cells = cells(random);
                    model.table.put(name, cells);
                    dataset = set(edited(dataset, TableEdit::addingRow), names.size(), "Name", name);
                    dataset = edited(
                            dataset, start -> start.writing("", new int[] {names.size()}, headings, List.of(cells)));
                }
                case 3 -> {
                    model.table.remove(names.get(row));
                    model.deleted.add(names.get(row));
                    model.deleted.retainAll(model.file.keySet());
                    dataset = edited(dataset, start -> start.deletingRows(new int[] {row}));
                }
                case 4 -> {
                    DatasetItem item = new DatasetItem(1, dataset);
                    String former = headings.set(column, "Heading " + step);
                    dataset =
                            datasetOf(TableChanges.rename(new Project(List.of(item)), item, former, "Heading " + step));
                }
                case 5 -> dataset = reopened(dataset);
                default -> {
                    Map<String, List<String>> next = nextFile(model, step, random);
                    model.update(next);
                    dataset = updated(dataset, update(dataset, csv(headings, next)));
                }
            }
            assertThat(csv(dataset)).isEqualTo(csv(headings, model.table));
        }
    }

    /** It drops, changes and adds rows, among them some that were added by hand, and has them in another order. */
    private static Map<String, List<String>> nextFile(Model model, int step, Random random) {
        List<String> names = new ArrayList<>(model.file.keySet());
        names.removeIf(any -> random.nextInt(10) == 0);
        model.table.keySet().stream()
                .filter(name -> !model.file.containsKey(name) && random.nextInt(3) == 0)
                .forEach(names::add);
        names.add("Car " + (200 + step));
        Collections.shuffle(names, random);
        Map<String, List<String>> next = new LinkedHashMap<>();
        for (String name : names) {
            List<String> cells = new ArrayList<>(model.file.getOrDefault(name, cells(random)));
            cells.replaceAll(cell -> random.nextInt(4) == 0 ? cell(random) : cell);
            next.put(name, cells);
        }
        return next;
    }

    private static String cell(Random random) {
        return random.nextInt(8) == 0 ? "" : String.valueOf(100 + random.nextInt(30));
    }

    private static List<String> cells(Random random) {
        return new ArrayList<>(List.of(cell(random), cell(random), cell(random)));
    }

    private static String csv(List<String> headings, Map<String, List<String>> rows) {
        return "Name," + String.join(",", headings) + "\n"
                + rows.entrySet().stream()
                        .map(row -> row.getKey() + "," + String.join(",", row.getValue()) + "\n")
                        .collect(joining());
    }

    private static String csv(Dataset dataset) {
        Table table = dataset.table();
        return IntStream.range(-1, table.rows())
                .mapToObj(row -> table.columns().stream()
                        .map(column -> row < 0 ? column.name() : column.text(row))
                        .collect(joining(",", "", "\n")))
                .collect(joining());
    }

    @Test
    void aDeletedColumnStaysDeletedUntilItsHeadingIsAddedAgain() throws IOException {
        String newer = "Name,Price,COLOUR,Doors\nGolf,8000,red,5\nPolo,5000,blue,3\nUp,4000,red,3\n";
        Dataset cars = reopened(set(edited(read(CARS), start -> start.deletingColumn("Colour")), 1, "Price", "4500"));
        for (int week = 0; week < 2; week++) {
            FileUpdate update = update(cars, newer);
            assertThat(update.remarks()).contains("Left out, since you deleted it: COLOUR.");
            cars = updated(cars, update);
            assertThat(csv(cars)).isEqualTo("Name,Price,Doors\nGolf,8000,5\nPolo,4500,3\nUp,4000,3\n");
        }
        cars = edited(cars, start -> start.addingColumn("Colour"));
        assertThat(csv(updated(cars, update(cars, newer))))
                .isEqualTo("Name,Price,Doors,Colour\nGolf,8000,5,red\nPolo,4500,3,blue\nUp,4000,3,red\n");
    }

    @Test
    void deletingAColumnOfOnesOwnKeepsOutNoneOfTheFiles() {
        Dataset cars = set(edited(read(CARS), start -> start.addingColumn("Doors")), 0, "Doors", "4");
        cars = edited(cars, start -> start.deletingColumn("Doors"));
        assertThat(update(cars, "Name,Price,Colour,Doors\nGolf,9000,red,5\n").remarks())
                .contains("New in the file: Doors.");
    }

    @Test
    void anAttributeCannotTakeTheHeadingOfAColumnThatIsNotLearnedFrom() {
        DatasetItem item = new DatasetItem(1, read(CARS));
        Project project = new Project(List.of(item));
        Domain domain = item.dataset().domain();
        assertThatThrownBy(() -> DomainChanges.apply(project, item, DomainEdit.renameAttribute(domain, 0, "name")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("already");
        assertThat(csv(datasetOf(DomainChanges.apply(project, item, DomainEdit.renameAttribute(domain, 0, "PRICE")))))
                .startsWith("Name,PRICE,Colour");
    }

    private static Dataset datasetOf(Project project) {
        return project.all(DatasetItem.class).get(0).dataset();
    }

    private static Dataset reopened(Dataset dataset) throws IOException {
        Path file = Files.createTempFile("merge", ".plp");
        try {
            ProjectFile.write(new Project(List.of(new DatasetItem(1, dataset))), file);
            return datasetOf(ProjectFile.read(file));
        } finally {
            Files.delete(file);
        }
    }

    @Test
    void thePreviewSaysWhatStaysAndWhatGivesWay() {
        Dataset cars =
                set(set(set(read(CARS + "Ka,3000,blue\n"), 0, "Price", "8500"), 1, "Price", "4500"), 3, "Price", "1");
        cars = set(
                edited(edited(cars, start -> start.deletingRows(new int[] {2})), TableEdit::addingRow),
                3,
                "Name",
                "Prius");
        FileUpdate update = update(cars, CARS.replace("5000", "4800"));

        assertThat(update.summary()).isEqualTo("0 new, 1 changed, 1 gone, 2 the same.");
        assertThat(update.own())
                .isEqualTo("Your own changes stay: 1 row added, 1 cell changed and 1 row deleted. The file has changed"
                        + " since, and replaces 1 cell that you typed and drops 1 row that you edited.");
        assertThat(update.overruled().apply(1)).containsExactly("Price");
        assertThat(update(read(CARS), CARS).own()).isEmpty();
    }

    @Test
    void aCorrectedNameIsTheSameRowWhetherOrNotTheFileFollows() {
        String slip = CARS.replace("Golf", "Glof");
        Dataset cars = set(set(read(slip), 0, "Name", "Golf"), 0, "Colour", "blue");

        assertThat(csv(updated(cars, update(cars, slip)))).isEqualTo(CARS.replace("9000,red", "9000,blue"));
        assertThat(csv(updated(cars, update(cars, CARS)))).isEqualTo(CARS.replace("9000,red", "9000,blue"));
    }

    @Test
    void aTypedCellOutlastsAFileWithoutItsColumnAndAnotherHeading() {
        Dataset cars = set(read(CARS), 0, "Price", "8500");
        cars = updated(cars, update(cars, "Name,Colour\nUp,red\nPolo,blue\nGolf,red\n"));
        DatasetItem item = new DatasetItem(1, cars);
        cars = datasetOf(TableChanges.rename(new Project(List.of(item)), item, "Price", "Cost"));

        assertThat(csv(updated(cars, update(cars, CARS))))
                .isEqualTo(CARS.replace("9000", "8500").replace("Price", "Cost"));
    }

    @Test
    void aTypedNumberStaysThatNumberWhenTheFileChangesItsDecimalMark() {
        Dataset cars = set(read("Name,Litres\nGolf,5.25\nPolo,4.5\nUp,3.5\n"), 0, "Litres", "5.125");

        assertThat(updated(cars, update(cars, "Name;Litres\nGolf;5,25\nPolo;4,5\nUp;3,75\n"))
                        .outcomes()
                        .copyOfNumbers(0))
                .containsExactly(5.125, 4.5, 3.75);
    }

    @Test
    void aFileOfDeletedRowsIsRefused() {
        Dataset cars = edited(read(CARS), start -> start.deletingRows(new int[] {0, 1}));

        assertThatThrownBy(() -> update(cars, CARS.replace("Up,4000,red\n", "")))
                .hasMessageContaining("only rows that you have deleted");
    }

    @Test
    void aTypedNumberIsWrittenAsItsColumnWritesThem() {
        Dataset cars = read("Name;Price;Km;Code;Cost\nGolf;$9,000.50;40,000;12345;1.500,50 €\n"
                + "Polo;$5,000;110,500;23456;2.000,25 €\nUp;$4,000;9,000.5;345;900 €\nKa;$950;20,000;45678;3 €\n");
        for (String heading : List.of("Price", "Km", "Code", "Cost")) {
            cars = set(cars, 0, heading, "72450");
        }

        assertThat(cars.table().columns().stream().map(column -> column.text(0)))
                .containsExactly("Golf", "$72,450", "72,450", "72450", "72450 €");
    }
}
