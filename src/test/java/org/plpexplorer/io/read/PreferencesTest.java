package org.plpexplorer.io.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plpexplorer.Fixtures;
import org.plpexplorer.data.Dataset;
import org.plpexplorer.data.Examples;
import org.plpexplorer.data.Pairs;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.task.Progress;

class PreferencesTest {
    private static final String ITEMS = "id,name,size\n11,Ant,s\n12,Bee,m\n13,Cow,l\n14,Doe,l\n";
    private static final String HEAD =
            "# NUMBER ALTERNATIVES: 3\n# ALTERNATIVE NAME 1: Cow\n# ALTERNATIVE NAME 2: Ant\n# ALTERNATIVE NAME 3: Bee\n";

    private static Dataset pairs(String text) {
        return Reading.joined(ITEMS, "p.csv", text).dataset();
    }

    private static List<String> strict(Dataset data) {
        return Reading.strict(data, data.given());
    }

    @Test
    void pairsAreUnderstoodInTheirUsualForms() {
        for (String text : List.of(
                "better,worse\nAnt,Bee\ncow,Doe\n",
                "Ant,Bee\nCow,Doe\n",
                "11;12\n13;14\n",
                "Ant,Doe,tie\nAnt,Bee,\nCow,Doe,\n",
                "Bee,Ant,worse\nCow,Doe,better\n",
                "Ant,Bee,1\nDoe,Cow,0\n",
                "loser,winner\n12,11\n14,13\n",
                "a,b,winner\nBee,Ant,Ant\nCow,Doe,Cow\nAnt,Doe,tie\n",
                "left,right,result\nBee,Ant,<\nCow,Doe,left\nAnt,Doe,=\n",
                "better,worse,tie,control\nAnt,Bee,no,0\nCow,Doe,,0\nAnt,Doe,yes,0\nDoe,Bee,no,1\n")) {
            assertThat(strict(pairs(text))).as(text).containsExactly("Ant>Bee", "Cow>Doe");
        }
    }

    @Test
    void pairsHaveWeightsTiesAndPeople() {
        assertThat(strict(pairs("Ant,Bee,2\nCow,Doe,1\nAnt,Doe,0\nAnt,Cow,3\n")))
                .containsExactlyInAnyOrder("Ant>Bee*2", "Cow>Doe", "Ant>Cow*3");
        Dataset data = pairs("person,better,worse,weight,tie\nAnn,Ant,Bee,2.5,0\nBob,Bee,Ant,,0\nann,Cow,Doe,3,1\n");
        assertThat(strict(data)).containsExactly("Ant>Bee*2.5", "Bee>Ant");
        assertThat(data.people().stream()
                        .map(person -> person.name() + person.examples().equivalentCount()))
                .containsExactly("Ann3.0", "Bob0.0");
    }

    @Test
    void aColumnThatPairsReferToIsNotLearnedFrom() {
        Dataset data = Reading.joined("animal,size\nAnt,s\nBee,s\nCow,l\n", "p.csv", "Ant,Cow\n")
                .dataset();
        assertThat(data.domain().names()).containsExactly("size");
        assertThat(strict(data)).containsExactly("Ant>Cow");
    }

    @Test
    void badPairsAreRefusedByRowAndColumn() {
        assertThatThrownBy(() -> pairs("better,worse\nAnt,Bee\nCow,Elk\n"))
                .hasMessageContainingAll("p.csv, row 3, column \"worse\"", "\"Elk\" is not in");
        assertThatThrownBy(() -> pairs("better,worse\n11,12\n1,13\n")).hasMessageContaining("\"1\" is not in");
        assertThatThrownBy(() -> pairs("better,worse,weight\nAnt,Bee,-1\n"))
                .hasMessageContainingAll("row 2", "no weight");
        assertThatThrownBy(() -> pairs("11,12,13\n12,13,14\n")).hasMessageContaining("not clear");
        assertThatThrownBy(() -> Reading.joined(ITEMS + "15,Ant,m\n", "p.csv", "better,worse\nAnt,Bee\n"))
                .hasMessageContaining("more than once");
    }

    @Test
    void ballotsGiveWeightedPairsAndOnePersonForEachVoter() {
        Dataset data = Reading.joined(ITEMS, "b.toi", HEAD + "2: 1,{2,3}\n0: 3,1\n1: 3,2\n")
                .dataset();
        assertThat(strict(data)).containsExactly("Cow>Ant*2", "Cow>Bee*2", "Bee>Ant");
        assertThat(data.given().equivalentCount()).isEqualTo(2);
        assertThat(data.people()).hasSize(3);
        assertThat(Reading.strict(data, data.people().get(2).examples())).containsExactly("Bee>Ant");
        assertThat(strict(Reading.joined(ITEMS, "b.cat", HEAD + "1: {},{2},1\n").dataset()))
                .containsExactly("Ant>Cow");
    }

    @Test
    void badBallotsAreRefusedByLine() {
        for (String line : List.of("1: 1,4", "1: 1,1", "1: {1,{2}}", "1: {1,2", "x: 1,2", "1,2,3")) {
            assertThatThrownBy(() -> Reading.joined(ITEMS, "b.toc", HEAD + line))
                    .as(line)
                    .hasMessageStartingWith("b.toc, line 5");
        }
        assertThatThrownBy(() -> Reading.joined(ITEMS, "b.soc", HEAD.replace("Bee", "Elk") + "1: 1,2,3"))
                .hasMessageContaining("\"Elk\" is not in");
        assertThatThrownBy(() -> Reading.joined(ITEMS, "b.soc", "# NUMBER ALTERNATIVES: 999999999\n"))
                .hasMessageContaining("4,000 alternatives");
    }

    @Test
    void conflictsAreCountedAndListed() {
        Conflicts conflicts = Conflicts.in(pairs("Ant,Bee\nBee,Cow\nCow,Ant\nCow,Doe\nDoe,Cow\n"), Progress.NONE);
        assertThat(conflicts.cycles().cases()).containsExactly("Ant > Bee > Cow > Ant");
        assertThat(conflicts.contradictions().cases())
                .singleElement()
                .asString()
                .startsWith("Cow against Doe");
        assertThat(conflicts.inseparable().count()).isEqualTo(2);
        Conflicts rated =
                Conflicts.in(Reading.rated("a,stars\nx,1\ny,2\nx,1\nx,3\n").dataset(), Progress.NONE);
        assertThat(rated.found().stream().map(Conflicts.Finding::summary))
                .containsExactly("1 duplicate row", "2 undecidable pairs");
    }

    @Property(tries = 300, seed = "1")
    void aCycleIsFoundExactlyWhenTheClosureHasOne(@ForAll long seed) {
        Random random = new Random(seed);
        int size = 7;
        boolean[][] edge = new boolean[size][size];
        Pairs.Builder pairs = new Pairs.Builder();
        for (int i = 0; i < 10; i++) {
            int a = random.nextInt(size);
            int b = random.nextInt(size);
            if (a != b && !edge[b][a]) {
                edge[a][b] = true;
                pairs.add(a, b, 1);
            }
        }
        List<int[]> cycles = new ArrayList<>();
        new PairGraph(Examples.listed(Outcomes.all(Fixtures.CARS), pairs.build())).cycles(cycles::add);
        cycles.forEach(cycle -> assertThat(IntStream.range(0, cycle.length))
                .allMatch(i -> edge[cycle[i]][cycle[(i + 1) % cycle.length]]));
        for (int via = 0; via < size; via++) {
            for (int pair = 0; pair < size * size; pair++) {
                edge[pair / size][pair % size] |= edge[pair / size][via] && edge[via][pair % size];
            }
        }
        assertThat(cycles.isEmpty()).isEqualTo(IntStream.range(0, size).noneMatch(row -> edge[row][row]));
    }
}
