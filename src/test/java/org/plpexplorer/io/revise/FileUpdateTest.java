package org.plpexplorer.io.revise;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.plpexplorer.io.revise.Revising.edited;
import static org.plpexplorer.io.revise.Revising.matches;
import static org.plpexplorer.io.revise.Revising.read;
import static org.plpexplorer.io.revise.Revising.rows;
import static org.plpexplorer.io.revise.Revising.set;
import static org.plpexplorer.io.revise.Revising.sheet;
import static org.plpexplorer.io.revise.Revising.strict;
import static org.plpexplorer.io.revise.Revising.update;
import static org.plpexplorer.io.revise.Revising.updated;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.explain.shortlist.Movement;
import org.plpexplorer.explain.shortlist.Shortlist;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Role;
import org.plpexplorer.model.Tree;
import org.plpexplorer.table.RowMap;
import org.plpexplorer.task.Progress;

class FileUpdateTest {
    private static final String CARS = """
            Name,Make,Price,Mileage,Colour
            Golf,VW,$9000,40000,red
            Golf,VW,$6000,90000,blue
            Ceed,Kia,$7000,60000,red
            Polo,VW,$5000,80000,blue
            """;

    /** What else than a name the rows have to be told by. */
    enum Key {
        NOTHING,
        LINK,
        COUNT
    }

    /** The rows have few names, so most share theirs. A count is made anew for each file, and must not be believed. */
    @Property(seed = "1", tries = 150)
    void rowsAreFoundAgainInAnyOrderAndTheEarlierRankingIsKnown(@ForAll long seed, @ForAll Key key) {
        Random random = new Random(seed);
        int[] prices = random.ints(50, 1_000, 99_000).toArray();
        List<Integer> first = IntStream.range(0, 30).boxed().toList();
        Dataset old = read(listing(first, prices, key));
        List<Integer> second = new ArrayList<>(IntStream.range(0, 36)
                .filter(any -> random.nextInt(6) > 0)
                .boxed()
                .toList());
        Collections.shuffle(second, random);
        int[] newPrices = Arrays.stream(prices)
                .map(price -> random.nextInt(5) == 0 ? price + 5_000 : price)
                .toArray();
        FileUpdate update = update(old, listing(second, newPrices, key));
        Dataset now = updated(old, update);

        assertThat(matches(update))
                .isEqualTo(
                        second.stream().map(car -> car < 30 ? car : RowMap.NONE).toList());
        assertThat(rows(now)).isEqualTo(rows(read(listing(second, newPrices, key))));

        Tree cheaper = Tree.chain(
                now.domain(), List.of(LocalPreference.byNumber(now.domain().indexOf("Price"), true)));
        Shortlist list = Shortlist.of(cheaper, now, Progress.NONE);
        Movement movement = Movement.of(list, Progress.NONE).orElseThrow();
        for (int place = 0; place < list.size(); place++) {
            int car = second.get(list.ranking().rows()[place]);
            long rise = first.stream()
                            .map(other -> prices[other])
                            .filter(price -> price < prices[car])
                            .distinct()
                            .count()
                    + 1
                    - list.ranking().ranks()[place];
            assertThat(movement.at(place).replaceAll("(, )?(Id|Price) was .*", ""))
                    .isEqualTo(car >= 30 ? "New" : rise == 0 ? "" : (rise > 0 ? "▲ " : "▼ ") + Math.abs(rise));
        }
    }

    private static String listing(List<Integer> cars, int[] prices, Key key) {
        return "Name,Price,Mileage,Weight,Power" + (key == Key.NOTHING ? "" : key == Key.LINK ? ",Link" : ",Id")
                + IntStream.range(0, cars.size())
                        .mapToObj(row -> {
                            int car = cars.get(row);
                            return "\nModel %d,%d,%d,%d,%d%s"
                                    .formatted(
                                            car % 4,
                                            prices[car],
                                            1_000 * car + 7,
                                            900 + 11 * car,
                                            50 + 3 * car,
                                            key == Key.NOTHING ? "" : key == Key.LINK ? ",ad/" + car : "," + (row + 1));
                        })
                        .collect(joining());
    }

    @Test
    void theSecondWeeksListingsAreMatchedByTheirLinks() {
        Dataset cars = Draft.open(Path.of("src/test/resources/buyer/cars.csv"), Dialect.GUESS, Progress.NONE)
                .build(Progress.NONE)
                .dataset();
        FileUpdate update = FileUpdate.of(cars, Path.of("src/test/resources/buyer/cars-week2.csv"), Progress.NONE);

        assertThat(update.summary()).isEqualTo("8 new, 1 changed, 1 gone, 38 the same.");
        assertThat(update.remarks()).containsExactly("Rows are matched by Link.");
        assertThat(update.draft().build(Progress.NONE).warnings()).isEmpty();
        assertThat(cars.nameOf(update.rows().gone()[0])).isEqualTo("2015 Toyota Yaris");
    }

    @Test
    void anotherIdIsAnotherRowWhateverItsName() {
        Dataset cars = read("Name,Price,Id\nGolf,9,a1\nPolo,5,a2\nUp,4,a3\n");

        assertThat(matches(update(cars, "Name,Price,Id\nGolf,8,b7\nPolo GTI,6,a2\nUp,4,a3\n")))
                .containsExactly(RowMap.NONE, 1, 2);
    }

    @Test
    void rowsWithoutNamesAreMatchedByTheirCells() {
        Dataset boards = read("A,B,C,D\nx,x,o,o\no,x,o,x\nx,o,x,o\nx,x,o,o\n");

        assertThat(matches(update(boards, "A,B,C,D\nx,x,o,o\nx,o,x,b\nb,b,b,b\nx,x,o,o\n")))
                .containsExactly(0, 2, RowMap.NONE, 3);
    }

    @Test
    void columnsMayBeNewMissingMovedOrRenamed() {
        Dataset cars = set(edited(read(CARS), start -> start.addingColumn("My notes")), 2, "My notes", "call back");
        FileUpdate update = update(cars, """
                Price,Listing,km,Make,Seats
                $7000,Ceed,60000,Kia,5
                $5500,Golf,90000,VW,4
                $4000,Up,20000,VW,2
                $5000,Polo,80000,VW,4
                """);
        Dataset now = updated(cars, update);

        assertThat(matches(update)).containsExactly(2, 1, RowMap.NONE, 3);
        assertThat(now.domain().names()).containsExactly("Make", "Price", "Mileage", "Colour", "Seats");
        assertThat(rows(now))
                .startsWith(
                        "Kia, $7,000, 60,000, red, 5", "VW, $5,500, 90,000, blue, 4", "VW, $4,000, 20,000, (empty), 2");
        assertThat(now.table().columns().get(5).text(0)).isEqualTo("call back");
        assertThat(String.join(" ", update.remarks()))
                .contains("\"km\" is taken for \"Mileage\"", "New in the file: Seats", "Colour and My notes");
    }

    @Test
    void numbersInDoubtAreReadAsTheOldOnesWere() {
        Dataset cars = read("Name;Price\nGolf;9.000,50\nPolo;5.000\nUp;4.000\n");

        assertThat(updated(cars, update(cars, "Name,Price\nPolo,5.500\nUp,4.000\n"))
                        .outcomes()
                        .copyOfNumbers(0))
                .containsExactly(5_500, 4_000);
    }

    @Test
    void aStudyThatGainsAnswersIsTheLongerStudy(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        List<String> lines = new ArrayList<>(List.of("id,choice,price1,time1,price2,time2"));
        for (int task = 0; task < 60; task++) {
            lines.add("%d,%d,%d,%d,%d,%d"
                    .formatted(
                            1 + task / 6,
                            1 + random.nextInt(2),
                            random.nextInt(90),
                            random.nextInt(90),
                            random.nextInt(90),
                            random.nextInt(90)));
        }
        Dataset early = study(Files.write(folder.resolve("early.csv"), lines.subList(0, 49)));
        Path all = Files.write(folder.resolve("all.csv"), lines);
        FileUpdate update = FileUpdate.of(early, all, Progress.NONE);
        Dataset now = updated(early, update);
        Dataset fewer = edited(now, start -> start.deletingRows(new int[] {0, 1}));

        assertThat(update.summary()).isEqualTo("24 new, 0 changed, 0 gone, 96 the same.");
        assertThat(rows(now)).isEqualTo(rows(study(all)));
        assertThat(now.given().tasks().size()).isEqualTo(60);
        assertThat(IntStream.range(0, 60).map(now.given().tasks()::chosen).toArray())
                .isEqualTo(IntStream.range(0, 60)
                        .map(study(all).given().tasks()::chosen)
                        .toArray());
        assertThat(now.people()).hasSize(10);
        assertThat(fewer.given().strict().size()).isEqualTo(59);
    }

    private static Dataset study(Path file) {
        return Draft.open(file, Dialect.GUESS, Progress.NONE)
                .recognised(Progress.NONE)
                .build(Progress.NONE)
                .dataset();
    }

    @Test
    void ratingsThatTheFileLacksAreKept() {
        Dataset rated = Draft.of(sheet("Name,Price,Stars\nGolf,9,5\nPolo,5,3\nUp,4,1\n"))
                .withRole(2, Role.LABEL)
                .withOrder(LabelOrder.of(Direction.HIGHER))
                .build(Progress.NONE)
                .dataset();
        Dataset now = updated(rated, update(rated, "Name,Price\nKa,3\nUp,4\nGolf,8\n"));

        assertThat(strict(now, now.given())).containsExactly("Golf>Up");
    }

    @Test
    void anotherKindOfFileIsRefused() {
        Dataset cars = read(CARS);

        assertThatThrownBy(() -> update(cars, "Wine,Acid\nRioja,3\nSoave,4\n"))
                .hasMessageContaining("none of the columns");
        assertThatThrownBy(() -> update(cars, CARS.replace('$', '€')))
                .hasMessageContaining("the table has amounts in $");
    }
}
