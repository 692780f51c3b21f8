package org.plpexplorer.io.read.study;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Tasks;
import org.plpexplorer.io.ProjectFile;
import org.plpexplorer.io.read.Draft;
import org.plpexplorer.io.read.Imported;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.io.read.table.Input;
import org.plpexplorer.io.read.table.Sheet;
import org.plpexplorer.project.DatasetItem;
import org.plpexplorer.project.Project;
import org.plpexplorer.task.Progress;

/** One study, written as the tools of the field write it, must always give the same people, tasks and choices. */
class StudyFormsTest {
    private static final int PEOPLE = 12;
    private static final int EACH = 5;
    private static final List<String> BRANDS = List.of("acme", "bolt", "cora");
    private static final List<Asked> STUDY = study();

    private record Asked(int person, int number, int through, int[] price, int[] time, int pick) {
        String cells(int at) {
            return price[at] + "," + time[at];
        }

        String mark(int at, String yes, String no) {
            return at == pick ? yes : no;
        }

        String wide() {
            return cells(0) + "," + cells(1) + "," + cells(2);
        }
    }

    private static List<Asked> study() {
        Random random = new Random(1);
        return IntStream.range(0, PEOPLE * EACH)
                .mapToObj(task -> {
                    int[] price = random.ints(10, 60).distinct().limit(3).toArray();
                    int cheapest = IntStream.range(0, 3)
                            .boxed()
                            .min(Comparator.comparing(at -> price[at]))
                            .orElseThrow();
                    return new Asked(
                            1 + task / EACH,
                            1 + task % EACH,
                            1 + task,
                            price,
                            random.ints(3, 100, 104).toArray(),
                            cheapest);
                })
                .toList();
    }

    private static String tall(String headings, BiFunction<Asked, Integer, String> row) {
        return wide(
                headings,
                task -> IntStream.range(0, 3)
                        .mapToObj(at -> row.apply(task, at))
                        .filter(line -> !line.isEmpty())
                        .collect(joining("\n")));
    }

    private static String wide(String headings, Function<Asked, String> row) {
        return headings + "\n" + STUDY.stream().map(row).collect(joining("\n"));
    }

    private static String row(Object... cells) {
        return Stream.of(cells).map(String::valueOf).collect(joining(","));
    }

    private static Draft draft(String text) {
        return Draft.of(Sheet.read(Input.of("s.csv", text), Dialect.GUESS, Progress.NONE));
    }

    private static Imported read(String text) {
        return draft(text).recognised(Progress.NONE).build(Progress.NONE);
    }

    static Stream<String> forms() {
        return Stream.of(
                tall(
                        "id,obsID,alt,choice,price,time",
                        (t, at) -> row(t.person, t.through, at + 1, t.mark(at, "1", "0"), t.cells(at))),
                tall(
                        "respondent,task,price,time,chosen",
                        (t, at) -> row(t.person, t.number, t.cells(at), t.mark(at, "TRUE", "FALSE"))),
                tall(
                        "id,qes,price,time,selected",
                        (t, at) -> row("r" + t.person, t.number, t.cells(at), t.mark(at, "x", ""))),
                tall(
                        "id,task,price,time,choice",
                        (t, at) -> row(t.person, t.number, t.cells(at), t.mark(at, "1", "2"))),
                tall(
                        "id,alt,price,time,choice",
                        (t, at) -> row(t.person, "ABC".charAt(at), t.cells(at), t.mark(at, "yes", "no"))),
                tall("id,price,time,choice", (t, at) -> row(t.person, t.cells(at), t.mark(at, "1", "0"))),
                tall(
                        "sys_RespNum,Task,Concept,price,time,Response",
                        (t, at) -> row(t.person, t.number, at + 1, t.cells(at), at == 0 ? t.pick + 1 : 0)),
                tall(
                        "CaseID,Task,Concept,price,time,Response",
                        (t, at) -> row(t.person, t.number, at + 1, t.cells(at), t.pick + 1)),
                tall(
                        "wer,frage,price,time,gewählt",
                        (t, at) -> row(t.person, t.number, t.cells(at), t.mark(at, "1", "0"))),
                tall(
                        "wer,frage,price,time,gewählt",
                        (t, at) -> row(t.person, t.through, t.cells(at), t.mark(at, "1", "0"))),
                "id,chid,alt,price,time,choice\n"
                        + IntStream.range(0, 3)
                                .boxed()
                                .flatMap(at -> STUDY.stream()
                                        .map(t -> row(t.person, t.through, at + 1, t.cells(at), t.mark(at, "1", "0"))))
                                .collect(joining("\n")),
                wide("id,price1,time1,price2,time2,price3,time3,choice", t -> row(t.person, t.wide(), t.pick + 1)),
                wide(
                        "id,price_A,time_A,price_B,time_B,price_C,time_C,choice",
                        t -> row(t.person, t.wide(), "Option " + "ABC".charAt(t.pick))),
                wide("id,priceA,timeA,priceB,timeB,priceC,timeC,choice", t -> row(t.person, t.wide(), t.pick + 1)),
                wide(
                        "ID,alt1.price,alt1.time,alt2.price,alt2.time,alt3.price,alt3.time,RES",
                        t -> row(t.person, t.wide(), t.pick + 1)),
                wide(
                        "hid,id,price1,time1,price2,time2,price3,time3,Tuna.choice",
                        t -> row(t.person, t.number, t.wide(), t.pick + 1)),
                tall("id,price,time,mode", (t, at) -> row(t.person, t.cells(at), t.mark(at, "1", "0"))),
                tall(
                        "profileID,respID,qID,altID,obsID,price,time,choice",
                        (t, at) -> row(
                                t.price[at], t.person, t.number, at + 1, t.through, t.cells(at), t.mark(at, "1", "0"))),
                wide("wer,price1,time1,price2,time2,price3,time3,wahl", t -> row(t.person, t.wide(), t.pick + 1)),
                wide(
                        "id,price1,time1,price2,time2,price3,time3,chosen1,chosen2,chosen3",
                        t -> row(t.person, t.wide(), t.mark(0, "1", "0"), t.mark(1, "1", "0"), t.mark(2, "1", "0"))));
    }

    static Stream<String> branded() {
        return Stream.of(
                tall(
                        "id,task,alt,price,time,choice",
                        (t, at) -> row(t.person, t.number, BRANDS.get(at), t.cells(at), BRANDS.get(t.pick))),
                tall(
                        "id,task,name,price,time,choice",
                        (t, at) -> row(t.person, t.number, BRANDS.get(at), t.cells(at), t.mark(at, "1", "0"))),
                wide(
                        "id,price.acme,time.acme,price.bolt,time.bolt,price.cora,time.cora,kauf",
                        t -> row(t.person, t.wide(), BRANDS.get(t.pick))),
                wide(
                        "id,priceacme,timeacme,pricebolt,timebolt,pricecora,timecora,mode",
                        t -> row(t.person, t.wide(), BRANDS.get(t.pick))),
                wide(
                        "ID,acme_AV,cora_AV,bolt_AV,acme_price,acme_time,bolt_price,bolt_time,cora_price,cora_time,CHOICE",
                        t -> row(t.person, "1,1,1", t.wide(), t.pick + 1)),
                wide(
                        "id,acme_price,acme_time,bolt_price,bolt_time,cora_price,cora_time,choice",
                        t -> row(t.person, t.wide(), t.pick + 1)));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void eachFormGivesTheSameStudy(String text) {
        Imported study = read(text);
        assertThat(study.warnings()).isEmpty();
        assertThat(study.dataset().domain().names()).containsExactly("price", "time");
        assertIsTheStudy(study.dataset(), 3);
    }

    @ParameterizedTest
    @MethodSource("branded")
    void aNameThatIsMoreThanAPlaceIsAnAttribute(String text) {
        Dataset study = read(text).dataset();
        assertThat(study.domain().get(0).values()).isEqualTo(BRANDS);
        assertThat(study.cell(study.given().tasks().chosen(7), 0)).isEqualTo(BRANDS.get(STUDY.get(7).pick));
        assertIsTheStudy(study, 3);
    }

    private static void assertIsTheStudy(Dataset study, int size) {
        Tasks tasks = study.given().tasks();
        int price = study.domain().indexOf("price");
        assertThat(study.people()).hasSize(PEOPLE);
        assertThat(study.given().equivalentCount()).isZero();
        assertThat(study.given().strictCount()).isEqualTo((size - 1) * STUDY.size());
        assertThat(IntStream.range(0, tasks.size()).map(tasks::person).toArray())
                .isEqualTo(STUDY.stream().mapToInt(task -> task.person - 1).toArray());
        assertThat(IntStream.range(0, tasks.size())
                        .map(tasks::chosen)
                        .map(row -> (int) study.outcomes().number(row, price))
                        .toArray())
                .isEqualTo(
                        STUDY.stream().mapToInt(task -> task.price[task.pick]).toArray());
    }

    @Test
    void unavailableAlternativesAreInNoTask() {
        Function<Asked, Integer> gone = task -> (task.pick + 1) % 3;
        Stream.of(
                        tall(
                                "id,task,price,time,avail,choice",
                                (t, at) -> row(
                                        t.person,
                                        t.number,
                                        t.cells(at),
                                        at.equals(gone.apply(t)) ? 0 : 1,
                                        t.mark(at, "1", "0"))),
                        tall(
                                "id,task,price,time,choice",
                                (t, at) -> at.equals(gone.apply(t))
                                        ? ""
                                        : row(t.person, t.number, t.cells(at), t.mark(at, "1", "0"))),
                        wide(
                                "id,price1,time1,price2,time2,price3,time3,av1,av2,av3,choice",
                                t -> row(
                                        t.person,
                                        t.wide(),
                                        gone.apply(t) == 0 ? 0 : 1,
                                        gone.apply(t) == 1 ? 0 : 1,
                                        gone.apply(t) == 2 ? 0 : 1,
                                        t.pick + 1)),
                        wide(
                                "id,price1,time1,price2,time2,price3,time3,choice",
                                t -> row(
                                        t.person,
                                        IntStream.range(0, 3)
                                                .mapToObj(at -> at == gone.apply(t) ? "NA,NA" : t.cells(at))
                                                .collect(joining(",")),
                                        t.pick + 1)))
                .forEach(text -> assertIsTheStudy(read(text).dataset(), 2));
    }

    @Test
    void noneOfTheseIsAnAlternativeWithoutValuesHoweverItIsWritten() {
        Predicate<Asked> declines = task -> task.number == 2;
        Stream.of(
                        tall(
                                "id,task,price,time,choice",
                                (t, at) -> row(
                                        t.person,
                                        t.number,
                                        t.cells(at),
                                        declines.test(t) ? "0" : t.mark(at, "1", "0"))),
                        tall(
                                "id,task,price,time,choice",
                                (t, at) -> row(
                                                t.person,
                                                t.number,
                                                t.cells(at),
                                                declines.test(t) ? "0" : t.mark(at, "1", "0"))
                                        + (at == 2
                                                ? "\n" + row(t.person, t.number, 0, 0, declines.test(t) ? 1 : 0)
                                                : "")),
                        wide(
                                "id,price1,time1,price2,time2,price3,time3,choice",
                                t -> row(t.person, t.wide(), declines.test(t) ? 4 : t.pick + 1)),
                        wide(
                                "id,price1,time1,price2,time2,price3,time3,choice",
                                t -> row(t.person, t.wide(), declines.test(t) ? "none" : t.pick + 1)))
                .forEach(text -> {
                    Dataset study = read(text).dataset();
                    Tasks tasks = study.given().tasks();
                    assertThat(study.domain().names()).containsExactly("price", "time", "none of these");
                    assertThat(study.given().strictCount()).isEqualTo(3 * STUDY.size());
                    assertThat(IntStream.range(0, tasks.size())
                                    .mapToObj(task ->
                                            study.cell(tasks.chosen(task), 2).equals("yes")))
                            .isEqualTo(STUDY.stream().map(declines::test).toList());
                    assertThat(study.outcomes().number(tasks.chosen(1), 0)).isNaN();
                });
    }

    @Test
    void whatDescribesThePersonIsNoAttribute() {
        Dataset study = read(tall(
                        "id,age,task,rain,price,time,choice",
                        (t, at) -> row(
                                t.person,
                                20 + t.person % 4,
                                t.number,
                                t.through % 2,
                                t.cells(at),
                                t.mark(at, "1", "0"))))
                .dataset();
        assertThat(study.domain().names()).containsExactly("price", "time");
        assertThat(study.given().tasks().traits().columns())
                .singleElement()
                .satisfies(age -> assertThat(age.sample(PEOPLE)).startsWith("21", "22", "23", "20"));
    }

    @Test
    void tasksThatRestartNeedNoPerson() {
        Dataset study = read(tall(
                        "task,price,time,choice", (t, at) -> row(t.number, t.cells(at), t.mark(at, "1", "0"))))
                .dataset();
        assertThat(study.people()).isEmpty();
        assertThat(study.given().tasks().size()).isEqualTo(STUDY.size());
    }

    @Test
    void aSpoiltTaskIsLeftOutAndPointedAt() {
        Imported study = read(tall(
                "id,task,price,time,choice",
                (t, at) -> row(t.person, t.number, t.cells(at), t.through == 2 ? "1" : t.mark(at, "1", "0"))));
        assertThat(study.dataset().given().tasks().size()).isEqualTo(STUDY.size() - 1);
        assertThat(study.warnings()).containsExactly("Left out: 1 task in which no single row is chosen, at row 5.");
    }

    @Test
    void aSlipInOneIdDoesNotLoseThePeople() {
        Imported study = read(tall(
                "id,chid,price,time,choice",
                (t, at) -> row(
                        t.through == 1 && at == t.pick ? "" : t.person, t.through, t.cells(at), t.mark(at, "1", "0"))));
        assertThat(study.dataset().people().get(3).examples().tasks().size()).isEqualTo(EACH);
        assertThat(study.warnings()).isNotEmpty().allMatch(warning -> warning.startsWith("Left out: 1 task"));
    }

    @Test
    void whatIsUnclearIsAsked() {
        Stream.of(
                        tall(
                                "id,task,price,time,choice",
                                (t, at) -> row(t.person, t.number, t.cells(at), t.mark(at, "0", "1"))),
                        tall(
                                "wer,frage,price,time,a,b",
                                (t, at) -> row(
                                        t.person,
                                        t.through,
                                        t.cells(at),
                                        t.mark(at, "1", "0"),
                                        at == t.through % 3 ? 1 : 0)),
                        wide(
                                "id,price1,time1,price2,time2,choice",
                                t -> row(t.person, t.cells(0), t.cells(1), t.pick % 2)))
                .forEach(text -> assertThat(draft(text).study(StudyHints.NONE, Progress.NONE))
                        .containsInstanceOf(Study.Unclear.class));
    }

    @Test
    void ordinaryTablesAreNoStudies() {
        Stream.of(
                        // Every combination, so that each stretch has one "yes".
                        tall(
                                "make,size,turbo,rank",
                                (t, at) -> row("m" + t.through, at, at == 1 ? "yes" : "no", t.price[at])),
                        wide(
                                "name,price,time,selected",
                                t -> row("car " + t.through, t.cells(0), t.pick == 0 ? "yes" : "no")),
                        wide("test1,time1,test2,time2,sex", t -> row(t.cells(0), t.cells(1), 1 + t.through % 2)),
                        tall("rater,price,time,stars", (t, at) -> row(t.person, t.cells(at), at)))
                .forEach(text -> assertThat(draft(text).study(StudyHints.NONE, Progress.NONE))
                        .isEmpty());
    }

    @Test
    void aStudyIsSavedWithItsProject(@TempDir Path folder) {
        Dataset study = read(tall(
                        "id,age,task,price,time,choice",
                        (t, at) -> row(t.person, t.person % 4, t.number, t.cells(at), t.mark(at, "1", "0"))))
                .dataset();
        ProjectFile.write(Project.EMPTY.with(new DatasetItem(1, study)), folder.resolve("s.plp"));
        Dataset back = ProjectFile.read(folder.resolve("s.plp"))
                .find(DatasetItem.class, 1)
                .orElseThrow()
                .dataset();
        assertIsTheStudy(back, 3);
        assertThat(back.people().get(4).name()).isEqualTo("Person 5");
        assertThat(back.people().get(4).examples().tasks().size()).isEqualTo(EACH);
        assertThat(back.given().tasks().traits().columns().get(0).text(4)).isEqualTo("1");
    }
}
