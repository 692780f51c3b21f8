package org.plpexplorer.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ShorteningTest {
    @Property(tries = 300, seed = "1")
    void namesThatDifferAnywhereStillDiffer(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> words = List.of("service ", "trip ", "before ", "東京の", "😀 ");
        List<String> base =
                random.ints(40, 0, words.size()).mapToObj(words::get).toList();
        List<String> names = Stream.generate(() -> base.stream()
                        .limit(random.nextInt(38, 41))
                        .map(word -> random.nextInt(40) == 0 ? "other " : word)
                        .collect(Collectors.joining())
                        .strip())
                .limit(6)
                .distinct()
                .toList();
        List<String> shortened = names.stream()
                .map(name -> Shortening.of(name, names, kept -> kept.length() <= 55))
                .toList();
        assertThat(shortened).doesNotHaveDuplicates().allMatch(name -> name.contains("…"));
    }
}
