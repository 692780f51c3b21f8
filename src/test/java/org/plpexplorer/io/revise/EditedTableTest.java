package org.plpexplorer.io.revise;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.plpexplorer.io.revise.Revising.edited;
import static org.plpexplorer.io.revise.Revising.preferring;
import static org.plpexplorer.io.revise.Revising.read;
import static org.plpexplorer.io.revise.Revising.rows;
import static org.plpexplorer.io.revise.Revising.set;
import static org.plpexplorer.io.revise.Revising.sheet;
import static org.plpexplorer.io.revise.Revising.strict;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Pins;
import org.plpexplorer.data.Wishes;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.LabelOrder;
import org.plpexplorer.io.read.Preferences;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.values.Direction;
import org.plpexplorer.model.Attribute;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.LocalPreference;
import org.plpexplorer.model.Order;
import org.plpexplorer.model.Quantity;
import org.plpexplorer.model.Role;
import org.plpexplorer.model.Tree;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.ModelItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.project.TableChanges;
import org.plpexplorer.task.Progress;

class EditedTableTest {
    private static final List<String> HEADINGS = List.of("Name", "Make", "Price", "Doors", "Person", "Score");
    private static final String CARS = """
            Name,Make,Price,Notes
            Jazz,Honda,$9000,
            Golf,VW,$8000,dent
            Ceed,Kia,$7000,
            Polo,VW,$5000,
            """;

    @Property(seed = "1", tries = 150)
    void editingIsReadingTheEditedFile(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<List<String>> lines = new ArrayList<>();
        for (int row = 0; row < 16; row++) {
            lines.add(line(random));
        }
        Dataset dataset = rated(lines);
        for (int step = 0; step < 4; step++) {
            int row = random.nextInt(lines.size());
            int column = random.nextInt(HEADINGS.size());
            List<String> other = line(random);
            int kind = random.nextInt(3);
            if (kind == 0) {
                lines.get(row).set(column, other.get(column));
                dataset = set(dataset, row, HEADINGS.get(column), other.get(column));
            } else if (kind == 1) {
                lines.remove(row);
                dataset = edited(dataset, start -> start.deletingRows(new int[] {row}));
            } else {
                lines.add(other);
                dataset = edited(
                        dataset,
                        start -> Pasted.ofRows(String.join("\t", other)).asRows(start, HEADINGS));
            }
            assertThat(meaning(dataset)).isEqualTo(meaning(rated(lines)));
        }
    }

    private static List<String> line(SplittableRandom random) {
        return new ArrayList<>(List.of(
                "Car " + random.nextInt(1_000),
                List.of("Honda", "VW", "Kia", "Škoda", "Fiat", "").get(random.nextInt(6)),
                random.nextInt(9) == 0 ? "" : "$" + random.nextInt(5_000, 20_000),
                "" + random.nextInt(2, 7),
                "p" + random.nextInt(3),
                random.nextInt(9) == 0 ? "" : "" + random.nextInt(30)));
    }

    private static Dataset rated(List<List<String>> lines) {
        return Draft.of(sheet(Stream.concat(Stream.of(HEADINGS), lines.stream())
                        .map(line -> String.join(",", line))
                        .collect(joining("\n"))))
                .withRole(1, Role.ATTRIBUTE)
                .withRole(5, Role.LABEL)
                .withOrder(LabelOrder.of(Direction.HIGHER))
                .build(Progress.NONE)
                .dataset();
    }

    /** All that reading gives, but the order in which a column's words are listed. */
    private static List<Object> meaning(Dataset dataset) {
        return List.of(
                rows(dataset),
                dataset.domain().attributes().stream()
                        .map(one -> List.of(one.name(), new TreeSet<>(one.values()), one.numbers()))
                        .toList(),
                dataset.source().roles(),
                dataset.source().labels(),
                strict(dataset, dataset.given()),
                dataset.people().stream()
                        .map(person -> person.name() + strict(dataset, person.examples()))
                        .toList());
    }

    @Test
    void answersStayWhatWasSaidOfTheOutcomesAsTheyWere() {
        Dataset cars = preferring(preferring(read(CARS), 3, 2), 0, 1);
        cars = preferring(cars.withParty(cars.party().joinedBy(Wishes.of("Sam"))), 2, 0);
        cars = set(set(cars, 3, "Price", "$9900"), 1, "Notes", "repaired");
        Dataset now = edited(cars, start -> start.deletingRows(new int[] {2}));

        assertThat(answers(now)).containsExactly("Ceed (as it was) Kia, $7,000 > Jazz Honda, $9,000");
        assertThat(answers(now.withParty(now.party().turnTo(0))))
                .containsExactly(
                        "Polo (as it was) VW, $5,000 > Ceed (as it was) Kia, $7,000",
                        "Jazz Honda, $9,000 > Golf VW, $8,000");
    }

    private static List<String> answers(Dataset dataset) {
        return dataset.judgments().stream()
                .map(answer -> Stream.of(true, false)
                        .map(first -> NamedOutcome.of(dataset, answer, first))
                        .map(side -> side.name() + " " + side.outcome().describe(dataset.domain()))
                        .collect(joining(" > ")))
                .toList();
    }

    @Test
    void pinsFollowTheirValuesAndTheirEnd() {
        Dataset cars = read(CARS);
        cars = cars.withPins(Pins.NONE
                .withOrders(Map.of(0, Order.startingWith(new int[] {2, 0, 1}, 3)))
                .withBetterEnd(cars.domain(), 1, true));
        Dataset now = set(set(cars, 2, "Make", "Fiat"), 0, "Price", "$30000");

        assertThat(now.pins().orders().get(0).values().mapToObj(now.domain().get(0)::label))
                .containsExactly("Kia", "Honda", "VW", "Fiat");
        assertThat(now.pins().lowerIsBetter(now.domain(), 1)).contains(true);
    }

    @Test
    void aCorrectedSlipLeavesNoTraceInTheDataOrTheTree() {
        Dataset cars = read(CARS);
        Tree tree = Tree.chain(
                cars.domain(), List.of(LocalPreference.asListed(cars.domain().question(0))));
        Project project = new Project(List.of(new DatasetItem(1, cars), new ModelItem(2, 1, "Tree", tree, null)));
        for (String make : List.of("Hnda", "Honda")) {
            DatasetItem item = project.all(DatasetItem.class).get(0);
            project = TableChanges.apply(project, item, set(item.dataset(), 1, "Make", make));
            List<String> expected =
                    Stream.of("Honda", "VW", "Kia", make).distinct().toList();

            assertThat(project.all(DatasetItem.class)
                            .get(0)
                            .dataset()
                            .domain()
                            .get(0)
                            .values())
                    .isEqualTo(expected);
            assertThat(project.modelsOf(1).get(0).model().domain().get(0).values())
                    .isEqualTo(expected);
        }
    }

    @Test
    void aColumnThatIsTypedInBecomesANumberAndNotesStayUnused() {
        Dataset cars =
                edited(edited(read(CARS), start -> start.addingColumn("Boot")), start -> start.addingColumn("Link"));
        cars = set(set(set(cars, 0, "Boot", "354 l"), 1, "Boot", "380 l"), 0, "Link", "https://cars.example/1");

        assertThat(cars.domain().names()).containsExactly("Make", "Price", "Boot");
        assertThat(cars.outcomes().copyOfNumbers(2)).containsExactly(354, 380, Double.NaN, Double.NaN);
    }

    @Test
    void chosenRangesAndCategoriesStay() {
        Dataset cars = Draft.of(sheet("Price,Doors\n5,3\n15,4\n25,5\n7,3\n"))
                .withCoding(0, coding -> coding.withCuts(List.of(10.0, 20.0)))
                .withCoding(1, coding -> coding.withCuts(List.of()))
                .build(Progress.NONE)
                .dataset();
        Dataset now = set(set(cars, 0, "Price", "99"), 0, "Doors", "2");

        assertThat(now.domain().get(0).numbers().cuts()).containsExactly(10.0, 20.0);
        assertThat(now.domain().get(1).values()).containsExactly("3", "4", "5", "2");
    }

    @Test
    void declaredWordsStayApartThoughTheyLookAlike() {
        Dataset declared = Draft.open(
                        Path.of("src/test/resources/awkward/nominal-case.arff"), Dialect.GUESS, Progress.NONE)
                .build(Progress.NONE)
                .dataset();

        assertThat(rows(edited(declared, start -> start.deletingRows(new int[] {8}))))
                .startsWith("AA, 1.1, 3", "Aa, 1.10, 2");
    }

    @Test
    void aLabelWithoutAPlaceInTheOrderIsNotGuessed() {
        Dataset rated = Draft.of(sheet("Make,Verdict\nVW,buy\nKia,skip\nVW,skip\n"))
                .withRole(1, Role.LABEL)
                .withOrder(LabelOrder.of(List.of("buy", "skip")))
                .build(Progress.NONE)
                .dataset();

        assertThat(set(rated, 1, "Verdict", "buy").given().ratings().levels()).containsExactly(0, 0, 1);
        assertThat(Rereading.of(rated, TableEdit.of(rated).setting(new int[] {1}, "Verdict", "ask"))
                        .order()
                        .isKnown())
                .isFalse();
    }

    @Test
    void pairsAndBallotsFollowTheirRows() {
        Dataset paired = joined("p.csv", "better,worse,person\nJazz,Golf,a\nPolo,Ceed,a\nCeed,Jazz,b\n");
        Dataset fewer = edited(paired, start -> start.deletingRows(new int[] {1}));
        Dataset ballots = joined("b.soc", """
                # NUMBER ALTERNATIVES: 4
                # ALTERNATIVE NAME 1: Jazz
                # ALTERNATIVE NAME 2: Golf
                # ALTERNATIVE NAME 3: Ceed
                # ALTERNATIVE NAME 4: Polo
                1: 1,2,3,4
                1: 4,3,2,1
                """);
        Dataset three = edited(ballots, start -> start.deletingRows(new int[] {0}));

        assertThat(strict(fewer, fewer.given())).containsExactly("Ceed>Jazz", "Polo>Ceed");
        assertThat(strict(fewer, fewer.people().get(1).examples())).containsExactly("Ceed>Jazz");
        assertThat(Rereading.pairsLost(
                        paired, TableEdit.of(paired).deletingRows(new int[] {1}).rows()))
                .hasValueSatisfying(words -> assertThat(words).contains("1 pair"));
        assertThat(strict(three, three.people().get(1).examples()))
                .containsExactly("Ceed>Golf", "Polo>Ceed", "Polo>Golf");
    }

    private static Dataset joined(String file, String preferences) {
        Draft draft = Draft.of(sheet(CARS));
        return draft.withPreferences(Preferences.read(Input.of(file, preferences), draft, Progress.NONE))
                .build(Progress.NONE)
                .dataset();
    }

    @Test
    void attributesWithoutRowsGetATable() {
        Domain domain = Domain.of(Attribute.of("Make", "Honda", "VW"), Attribute.number("Price", Quantity.UNKNOWN));
        Dataset one = set(edited(Dataset.empty("Mine", domain), TableEdit::addingRow), 0, "Make", "VW");
        Dataset three = edited(
                set(one, 0, "Price", "7"),
                start -> Pasted.ofRows("Price,Make\n9,Kia\n8,VW").asRows(start, List.of()));

        assertThat(rows(three)).containsExactly("VW, 7", "Kia, 9", "VW, 8");
        assertThat(three.domain().get(0).values()).containsExactly("Honda", "VW", "Kia");
    }

    @Test
    void theDatasetsOfVersion1AreReadAgainAsTheyWere() {
        List<Dataset> stored = Stream.of("project-1.plp", "numbers-1.plp")
                .flatMap(name ->
                        ProjectFile.read(Path.of("src/test/resources/formats", name)).all(DatasetItem.class).stream())
                .map(DatasetItem::dataset)
                .toList();

        assertThat(stored).isNotEmpty().allSatisfy(old -> {
            Dataset now = edited(old, start -> start.addingColumn("Seen"));
            assertThat(rows(now)).isEqualTo(rows(old));
            assertThat(strict(now, now.given())).isEqualTo(strict(old, old.given()));
            assertThat(now.people()).hasSameSizeAs(old.people());
            assertThat(answers(now)).isEqualTo(answers(old));
            assertThat(now.pins().orders().keySet())
                    .isEqualTo(old.pins().orders().keySet());
        });
    }

    @Test
    void pastedRowsGoWhereTheyFit() {
        List<String> shown = List.of("Name", "Price", "Make", "Notes");
        Dataset now = edited(
                read(CARS),
                start -> Pasted.ofRows("Up\t$4,000\tVW\t\"two\nlines\"\r\n").asRows(start, shown));

        assertThat(rows(now)).endsWith("VW, $4,000");
        assertThat(now.table().columns().get(3).text(4)).isEqualTo("two\nlines");
        assertThat(Pasted.of(Pasted.of("a\t\"b\"\"\tc\"").text()).lines()).containsExactly(List.of("a", "b\"\tc"));
    }

    @Test
    void whatCannotBeDoneIsRefusedWithItsReason() {
        Dataset cars = read(CARS);
        Map<String, UnaryOperator<TableEdit>> refused = Map.of(
                "cannot be compared", start -> start.setting(new int[] {0}, "Price", "€5"),
                "already", start -> start.addingColumn("price"),
                "at least one row", start -> start.deletingRows(new int[] {0, 1, 2, 3}),
                "no column to learn from", start -> start.deletingColumn("Make").deletingColumn("Price"),
                "only 1 from here on", start -> Pasted.of("a\tb").over(start, new int[] {0}, List.of("Notes")),
                "Copy the whole column", start -> Pasted.of("Boot\n1").asColumns(start, new int[] {0, 1, 2, 3}));

        refused.forEach((reason, change) -> assertThatThrownBy(() -> edited(cars, change))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason));
    }
}
