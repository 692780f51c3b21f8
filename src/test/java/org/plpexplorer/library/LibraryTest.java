package org.plpexplorer.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.learn.Settings;
import org.plpexplorer.learn.Shape;
import org.plpexplorer.model.BadInputException;

class LibraryTest {
    @TempDir
    Path folder;

    private Spreadsheet table(String text) throws IOException {
        return Spreadsheet.read(Files.writeString(folder.resolve("flats.csv"), text));
    }

    private Spreadsheet flats() throws IOException {
        return table("Name,Rent,Floor,Verdict\n"
                + IntStream.range(0, 30)
                        .mapToObj(i -> "Flat %c%c,%d,%s,%s\n"
                                .formatted(
                                        'A' + i / 6,
                                        'a' + i % 6,
                                        500 + 7 * i % 30 * 10,
                                        i % 2 == 0 ? "top" : "ground",
                                        7 * i % 30 < 15 ? "take" : "leave"))
                        .collect(Collectors.joining()));
    }

    @Test
    void aModelIsLearnedSavedAndAppliedToRowsWithoutALabel() throws IOException {
        Path file = folder.resolve("model.json");
        Ranker learned =
                flats().bestFirst("Verdict", "take", "leave").ignoring("Floor").learn();
        assertThat(learned.model().domain().names()).containsExactly("Rent");
        learned.save(file);
        Spreadsheet offers = table("Name,Rent\nDear,780\nCheap,510\n");
        Ranker loaded = Ranker.load(file, offers);
        assertThat(loaded.ranking())
                .containsExactly(new Ranker.Place(1, "Cheap", 2), new Ranker.Place(2, "Dear", 1))
                .isEqualTo(learned.on(offers).ranking());
        assertThat(loaded.accuracy().accuracy())
                .isEqualTo(learned.accuracy().accuracy())
                .isGreaterThan(0.8);
        assertThat(loaded.explain("dear", "2")).startsWith("Cheap beats Dear: Rent");
        assertThatThrownBy(() -> loaded.explain("Dear", "Castle"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Castle");
    }

    @Test
    void theLowestCanBeBestAndRowsWithoutALabelAreNoted() throws IOException {
        Spreadsheet race = table("Name,Shoes,Seconds\nAnn,light,50\nBo,light,52\nCy,heavy,60\nDi,heavy,61\nEd,light,\n")
                .lowestIsBest("Seconds");
        assertThat(race.notes()).anyMatch(note -> note.contains("1 row without a label"));
        assertThat(race.learn().explain("Di", "Ed")).startsWith("Ed beats Di");
    }

    @Test
    void mistakesAreBadInput() throws IOException {
        Spreadsheet flats = flats();
        assertThatThrownBy(flats::learn).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> flats.highestIsBest("Stars"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Rent");
    }

    @Test
    void nothingThatCanBeReachedFromARankerCanBeChanged() throws Exception {
        Spreadsheet flats = flats().bestFirst("Verdict", "take", "leave");
        for (Settings settings : List.of(
                Settings.DEFAULT,
                Settings.of(Shape.CICP, Settings.Method.GREEDY),
                Settings.DEFAULT.asForest(Settings.Ensemble.BOOSTED, 3))) {
            Ranker ranker = flats.learn(settings);
            ranker.save(folder.resolve("before.json"));
            List<Ranker.Place> before = List.copyOf(ranker.ranking());
            assertThat(spoil(ranker, new HashSet<>(), 12)).isPositive();
            ranker.save(folder.resolve("after.json"));
            assertThat(folder.resolve("after.json")).hasSameTextualContentAs(folder.resolve("before.json"));
            assertThat(ranker.ranking()).isEqualTo(before);
        }
    }

    /** Calls every public getter, and wipes the arrays and collections that come back. Returns how many arrays did. */
    private static int spoil(Object value, Set<Object> seen, int depth) {
        if (value == null || depth == 0) {
            return 0;
        }
        if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            System.arraycopy(Array.newInstance(value.getClass().componentType(), length), 0, value, 0, length);
            return 1;
        }
        List<Object> parts = new ArrayList<>();
        if (value instanceof Optional<?> optional) {
            optional.ifPresent(parts::add);
        } else if (value instanceof Collection<?> collection) {
            parts.addAll(collection);
            catchThrowable(collection::clear);
        } else if (value.getClass().getName().startsWith("org.plpexplorer") && seen.add(value)) {
            for (Method getter : value.getClass().getMethods()) {
                if (getter.getParameterCount() == 0
                        && getter.getReturnType() != void.class
                        && !Modifier.isStatic(getter.getModifiers())
                        && getter.canAccess(value)) {
                    // A getter may refuse, as the root does when it is asked for its parent.
                    catchThrowable(() -> parts.add(getter.invoke(value)));
                }
            }
        }
        int arrays = 0;
        for (Object part : parts) {
            arrays += spoil(part, seen, depth - 1);
        }
        return arrays;
    }
}
