package org.plpexplorer.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Shoppers;
import org.plpexplorer.task.Progress;

class AnswerFoldsTest {
    private static final Dataset STUDY = Shoppers.study(Shoppers.table(12, 7, 1, Shoppers.BLIND));

    private static Set<Integer> rows(List<Person> people) {
        return people.stream()
                .flatMap(person ->
                        Arrays.stream(person.examples().mentionedRows()).boxed())
                .collect(Collectors.toSet());
    }

    @Test
    void everyTaskIsHeldOutWholeAndOnce() {
        for (List<AnswerFolds.Fold> folds : List.of(
                AnswerFolds.ofAnswers(STUDY.people(), new SplittableRandom(1)),
                AnswerFolds.ofPeople(STUDY.people(), new SplittableRandom(1)))) {
            assertThat(folds).allSatisfy(fold -> {
                assertThat(rows(fold.train())).doesNotContainAnyElementsOf(rows(fold.test()));
                assertThat(rows(fold.train()).size() + rows(fold.test()).size()).isEqualTo(252);
            });
            assertThat(folds.stream().flatMap(fold -> rows(fold.test()).stream()))
                    .hasSize(252)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aPairThatWasAskedTwiceStaysOnOneSide() {
        Pairs.Builder pairs = new Pairs.Builder();
        IntStream.range(0, 10).forEach(i -> pairs.add(2 * i, 2 * i + 1, 1).add(2 * i + 1, 2 * i, 1));
        List<Person> one = List.of(new Person("Ann", Examples.listed(STUDY.outcomes(), pairs.build())));
        assertThat(AnswerFolds.ofAnswers(one, new SplittableRandom(1)))
                .allSatisfy(fold ->
                        assertThat(rows(fold.test())).hasSize(4).doesNotContainAnyElementsOf(rows(fold.train())));
    }

    @Test
    void oneModelForEverybodyIsTestedOnWholeTasksOrPeopleToo() {
        Examples all = STUDY.given();
        List<Split> byTask = Split.folds(all, Items.of(all, Items.UNNAMED, Progress.NONE), 5, new SplittableRandom(1));
        assertThat(byTask)
                .allSatisfy(split -> assertThat(
                                split.train().strictCount() + split.test().strictCount())
                        .isEqualTo(all.strictCount()));
        assertThat(byTask.stream()
                        .flatMapToInt(
                                split -> IntStream.range(0, split.test().tasks().size())
                                        .map(split.test().tasks()::chosen)))
                .hasSize(84)
                .doesNotHaveDuplicates();
        assertThat(Split.folds(all, Items.ofPeople(all), 5, new SplittableRandom(1)))
                .hasSize(5)
                .allSatisfy(split -> assertThat(people(split.train().tasks()))
                        .doesNotContain(people(split.test().tasks())));
    }

    private static int[] people(Tasks tasks) {
        return IntStream.range(0, tasks.size()).map(tasks::person).toArray();
    }
}
